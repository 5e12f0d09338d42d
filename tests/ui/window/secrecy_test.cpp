#include <gtest/gtest.h>

#include "playing.h"
#include "ui/storage/store.h"

namespace molus {
namespace {

struct ScreensSeen {
    std::vector<std::string> by_all;
    std::string in_private;
    std::string revealed;
};

/// Both of Ala's cards win on the same move.
ScreensSeen screens_of_a_game(const std::vector<std::string>& alas_shape, const std::string& bobs_card) {
    Driver window;
    ScreensSeen seen;
    const auto look = [&] { seen.by_all.push_back(window.pixels()); };
    Store({.config = window.home() / ".config/molus"}).save_settings({.animation = false});
    window.launch({"--no-camera"});
    seat_players(window, {"Ala", "Bob"});
    window.click("next");
    enter_card(window, alas_shape, "red", "blue");
    look();
    window.click_all({"uncover", "way:0", bobs_card, "confirm"});
    look();
    window.click("start");
    for (const auto& [colour, cell] : {std::pair{"red", "1,0"}, {"green", "0,1"}}) {
        add_stone(window, colour, cell);
        look();
    }
    window.click_all({"peek", "who:0"});
    look();
    window.hold("space");
    window.read("private");
    seen.in_private = window.pixels_now();
    window.release("space");
    look();
    window.click("mend:0");
    window.agree();
    look();
    window.click("cover");
    add_stone(window, "blue", "2,0");
    EXPECT_EQ(window.read("ending"), "Ala wins!");
    look();
    window.click("move:0");
    look();
    window.click_all({"close", "show_card"});
    seen.revealed = window.pixels();
    return seen;
}

}  // namespace

TEST(SecrecyInTheWindow, OtherHiddenCardsGiveTheSamePixelsUntilOneIsShown) {
    const ScreensSeen one = screens_of_a_game({"XXX"}, "card:2");
    const ScreensSeen other = screens_of_a_game({"X.X"}, "card:11");
    for (std::size_t screen = 0; screen < one.by_all.size(); ++screen) {
        EXPECT_TRUE(one.by_all[screen] == other.by_all[screen]) << "screen " << screen;
    }
    EXPECT_FALSE(one.by_all[2] == one.by_all[3]) << "a move must show";
    EXPECT_FALSE(one.in_private == other.in_private);
    EXPECT_FALSE(one.revealed == other.revealed);
}

TEST(SecrecyInTheWindow, ACardIsMendedInPrivateAndTheTableIsToldOnlyThat) {
    Driver window;
    start_short_game(window);
    add_stone(window, "red", "1,0");
    add_stone(window, "green", "0,1");
    window.click_all({"peek", "who:0", "mend:0"});
    window.agree();
    window.click("way:1");
    draw_card(window, {"XX", "X."}, "red", "blue");
    window.click("confirm");
    EXPECT_EQ(window.read("notice"), "Ala has changed a card.");
    add_stone(window, "blue", "0,-1");
    EXPECT_EQ(window.read("ending"), "Ala wins!");
}

}  // namespace molus
