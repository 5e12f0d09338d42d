#include <gtest/gtest.h>

#include "films.h"
#include "playing.h"
#include "ui/storage/store.h"

namespace molus {

TEST(GuidanceInTheWindow, AFirstGameIsPlayedWithTheMouse) {
    Driver window;
    window.launch({"--no-camera"});
    window.click_all({"menu", "menu.first_game"});
    EXPECT_TRUE(window.shows("mount:2"));
    window.click("lesson_by_mouse");
    EXPECT_EQ(window.read("arrows"), "red pool 1,0");
    EXPECT_EQ(window.read("goal:0"), "Stones in place: 1 of 4.");
    window.click_all({"dish", "cell:1,0"});  // A child follows the arrow.
    for (const auto& [colour, cell] : {std::pair{"green", "0,1"}, {"blue", "1,1"}, {"red", "-1,1"}}) {
        EXPECT_EQ(window.read("arrows"), std::string(colour) + " pool " + cell);
        add_stone(window, colour, cell);
    }
    EXPECT_EQ(window.read("detail"), "Swap the two marked stones.");
    window.click_all({"cell:0,1", "cell:-1,1"});
    EXPECT_EQ(window.read("ending"), "Fox wins!");
    EXPECT_EQ(window.read("goal:0"), "Stones in place: 4 of 4.");
    window.click("leave_demo");
    EXPECT_TRUE(window.shows("next"));
}

TEST(GuidanceInTheWindow, AFirstGameIsPlayedUnderTheCameraByOneHand) {
    Driver window;
    window.launch({film_of_the_lesson(window.home())});
    window.click_all({"menu", "menu.first_game"});
    window.read("camera_advice");
    window.click("lesson_by_camera");
    window.wait_until("the swap",
                      [&] { return window.shows("ending") || window.last_read("detail").starts_with("Swap"); });
    EXPECT_EQ(window.read("ending"), "Fox wins!");
    EXPECT_EQ(window.read("moments"), "5");
}

TEST(GuidanceInTheWindow, ThePrivatePanelHintsAHelpedChildAtOnceAndTellsWhyNot) {
    Driver window;
    Roster roster;
    roster.save({.name = "Ala", .helped = true});
    Store({.data = window.home() / ".data/molus"}).save_roster(roster);
    window.launch({"--no-camera", "--game", window.home().write("game.json", game_file_for({"Ala", "Bob"}))});
    const auto help_while_held = [&] {
        window.hold("space");
        window.read("private");
        std::string help = window.last_read("help");
        window.release("space");
        return help;
    };
    EXPECT_FALSE(window.shows("arrows"));
    window.click_all({"peek", "who:0"});
    EXPECT_EQ(help_while_held(), "hint");
    window.click_all({"back", "peek", "who:1"});
    EXPECT_EQ(help_while_held(), "");
    window.click("why");
    EXPECT_FALSE(window.shows("help"));
    EXPECT_EQ(help_while_held(), "why");

    const std::string open = game_file_for({"Ala", "Bob"}, {.open_cards = true});
    window.launch({"--no-camera", "--game", window.home().write("game.json", open)});
    EXPECT_EQ(window.read("goal:0"), "Stones in place: 1 of 13.");
    EXPECT_TRUE(window.shows("arrows"));
}

}  // namespace molus
