// The compact layout under a finger, and names that the bundled fonts can't spell.

#include <gtest/gtest.h>

#include <utility>

#include "engine/views.h"
#include "playing.h"
#include "ui/storage/store.h"

namespace molus {
namespace {

class OnAPhone : public testing::Test {
protected:
    void launch_with(const std::vector<std::string>& names) {
        Roster roster;
        for (const std::string& name : names) {
            roster.save({.name = name});
        }
        store_.save_roster(roster);
        window_.launch({"--no-camera"});
    }

    void play(const std::string& game) {
        window_.launch({"--no-camera", "--game", window_.home().write("game.json", game)});
    }

    /// From the middle of a control, after resting there until `sign` is shown.
    void swipe(const std::string& control, cv::Point way, const std::string& sign = "presses") {
        const cv::Rect place = window_.place_of(control);
        const auto move_to = [&](cv::Point point) {
            return std::vector<std::string>{"mousemove", std::to_string(point.x), std::to_string(point.y)};
        };
        const cv::Point from = (place.tl() + place.br()) / 2;
        std::vector<std::string> commands = move_to(from);
        commands.insert(commands.end(), {"mousedown", "1"});
        std::vector<std::string> rest = move_to(from + way);
        rest.insert(rest.end(), {"mouseup", "1"});
        window_.wait_until("the window to take a tap", [&] { return !window_.shows("waiting"); });
        if (sign != "presses") {
            window_.send(std::exchange(commands, {}), 0);
            window_.read(sign);
        }
        commands.insert(commands.end(), rest.begin(), rest.end());
        window_.send(commands, 1);
    }

    void go_back_to(const std::string& control) {
        window_.send({"click", "8"}, 0);
        window_.read(control);
    }

    Driver window_{upright_phone};
    Store store_{{.config = window_.home() / ".config/molus", .data = window_.home() / ".data/molus"}};
};

TEST_F(OnAPhone, ASwipeOverTheSeatsScrollsAndOnlyAHeldSeatIsCarried) {
    launch_with({"Ala", "Bob"});
    window_.click_all({"person:Ala", "person:Bob"});
    const int gap = window_.place_of("chair:1").y - window_.place_of("chair:0").y;
    swipe("chair:0", {0, gap}, "carried");
    EXPECT_EQ(window_.read("seated:0"), "Bob");

    const cv::Rect seat = window_.place_of("chair:0");
    const cv::Rect next = window_.place_of("next");
    swipe("chair:0", {0, -180});
    EXPECT_EQ(window_.place_of("chair:0").y, seat.y - 180);
    EXPECT_EQ(window_.place_of("next"), next);
    EXPECT_EQ(window_.read("seated:0"), "Bob");
    EXPECT_EQ(window_.read("seated:1"), "Ala");
}

TEST_F(OnAPhone, TheKeyboardsFocusIsScrolledIntoView) {
    launch_with({});
    window_.tab_to("deck");
    const cv::Rect place = window_.place_of("deck");
    EXPECT_GE((place & window_.place_of("list")).height, place.height - 1);
}

TEST_F(OnAPhone, StonesAreDraggedFromThePoolAndOntoEachOther) {
    play(game_file_for({"Ala", "Bob"}));
    window_.drag({"pool:red", "cell:1,0"});
    EXPECT_EQ(window_.read("left:red"), "5");
    window_.drag({"cell:1,0", "cell:2,0"});
    window_.drag({"pool:blue", "menu"});
    EXPECT_EQ(window_.read("moments"), "1");
    window_.drag({"cell:1,0", "cell:0,0"});
    EXPECT_EQ(window_.read("moments"), "2");
    const StoredGame stored = store_.load_game(store_.past_games().at(0).id).value();
    EXPECT_EQ(public_view(stored.game).position.figure, (Figure{{{0, 0}, Colour::red}, {{1, 0}, Colour::diamond}}));
}

TEST_F(OnAPhone, TheBoardKeepsItsSizeAndALongFigureIsSwiped) {
    play(game_file_for({"Ala", "Bob"}));
    const cv::Rect first = window_.place_of("cell:0,0");
    EXPECT_GE(first.width, 44);
    add_stone(window_, "yellow", "1,0");
    EXPECT_EQ(window_.place_of("cell:0,0"), first);
    for (int x = 2; x <= 9; ++x) {
        add_stone(window_, x % 2 == 0 ? "green" : "yellow", std::to_string(x) + ",0");
    }
    EXPECT_EQ(window_.place_of("cell:9,0").size(), first.size());
    EXPECT_FALSE(window_.shows("cell:-1,0"));
    swipe("cell:4,1", {250, 0});
    add_stone(window_, "red", "-1,0");
    EXPECT_EQ(window_.read("moments"), "10");
}

TEST_F(OnAPhone, BackLeavesOneScreenAtATimeAndAsksBeforeAGameIsLost) {
    launch_with({});
    window_.click_all({"next", "menu", "menu.rules"});
    go_back_to("uncover");
    go_back_to("next");
    play(game_file_for({"Ala", "Bob"}));
    add_stone(window_, "red", "1,0");
    go_back_to("confirmation");
    go_back_to("pool:red");
    EXPECT_EQ(window_.read("turn"), "Bob's turn");
}

TEST_F(OnAPhone, NamesInAnotherScriptCanBeToldApart) {
    const auto picture_of_seat = [&](const std::string& name) {
        window_.click("person:" + name);
        cv::Mat seat = window_.picture()(window_.place_of("chair:0"));
        window_.click("person:" + name);
        return seat;
    };
    launch_with({"שרה", "משה"});
    const cv::Mat first = picture_of_seat("שרה");
    EXPECT_GT(cv::norm(first, picture_of_seat("משה"), cv::NORM_INF), 100);
    EXPECT_EQ(cv::norm(first, picture_of_seat("שרה"), cv::NORM_INF), 0);
}

TEST_F(OnAPhone, AnEmojiInANameOutlastsEditing) {
    launch_with({"Ola🦊", "小明", "ليلى أحمد", "👨‍👩‍👧"});
    window_.click_all({"person:Ola🦊", "person:小明", "person:ليلى أحمد", "chair:0", "name"});
    window_.press("End");
    window_.type("s");
    window_.press("Return");
    EXPECT_EQ(window_.read("seated:0"), "Ola🦊s");
    inspect(window_, "other-scripts");
}

TEST_F(OnAPhone, OneChildWithTheComputerHasHerCardItsBeadsAndAnArrow) {
    Roster roster;
    roster.save({.name = "Robot", .animal = Animal::robot, .computer = Level::easy});
    store_.save_roster(roster);
    play(to_json(GameFile{{.players = {{"Ala", {drawn_card("XXXX")}}, {"Robot", {distant_card()}}}}}));
    const std::string before = window_.read("goal:0");
    EXPECT_FALSE(window_.read("arrows").empty());
    EXPECT_FALSE(window_.shows("goal:1"));
    inspect(window_, "one-child");
    add_stone(window_, "red", "1,0");
    EXPECT_NE(window_.read("goal:0"), before);
    inspect(window_, "one-child-waiting");
}

TEST(OpenCards, OfFourPlayersWithThreeEachAreATenthOfTheWindowWide) {
    Driver window;
    const std::string game = game_file_for({"Ala", "Bob", "Cat", "Dan"}, {.mode = Mode::elimination}, 3);
    window.launch({"--no-camera", "--game", window.home().write("game.json", game)});
    EXPECT_GE(std::stoi(window.read("card_width")), 128);
    inspect(window, "twelve-open-cards");
}

}  // namespace
}  // namespace molus
