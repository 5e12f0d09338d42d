// What a child who can't read gets from the play screen: arrows, a calm table, a computer to play with, and a party.

#include <gtest/gtest.h>

#include "engine/computer_player.h"
#include "films.h"
#include "playing.h"
#include "ui/storage/store.h"

namespace molus {
namespace {

class TheWindowAsACompanion : public testing::Test {
protected:
    TheWindowAsACompanion() {
        Roster roster;
        roster.save({.name = "Robot", .animal = Animal::robot, .computer = Level::fair});
        store_.save_roster(roster);
    }

    void play(const std::string& source, const std::vector<Player>& players) {
        window_.launch({source, "--game", window_.home().write("game.json", to_json(GameFile{{.players = players}}))});
    }

    std::string film() { return filmed(script_.moments(), window_.home() / "companion.mkv"); }

    /// Blue, green and red in the middle of a control.
    cv::Vec3b colour_at(const std::string& control) {
        const cv::Mat picture = window_.picture();
        const cv::Rect box = window_.place_of(control);
        return picture.at<cv::Vec3b>((box.tl() + box.br()) / 2);
    }

    Driver window_;
    Store store_{{.config = window_.home() / ".config/molus", .data = window_.home() / ".data/molus"}};
    simulator::Script script_{setup_with({distant_card(), distant_card()}), film_location};
    const Player ala_{"Ala", {distant_card()}};
    const Player robot_{"Robot", {drawn_card("XXXX")}};
};

TEST_F(TheWindowAsACompanion, AWrongSwapGetsTwoArrowsOverStonesThatKeepTheirColours) {
    store_.save_settings({.animation = false});
    script_.add(Colour::red, {1, 0}).add(Colour::blue, {-1, 0}).swap({1, 0}, {-1, 0}).wait(2);
    play(film(), {ala_, {"Bob", {distant_card()}}});
    EXPECT_TRUE(window_.read("foul").starts_with("Oops, Ala!"));
    EXPECT_EQ(window_.read("arrows"), "red -1,0 1,0; blue 1,0 -1,0");
    EXPECT_FALSE(window_.shows("moving"));
    EXPECT_GT(colour_at("spot:1,0")[0], colour_at("spot:1,0")[2] + 20);
    EXPECT_GT(colour_at("spot:-1,0")[2], colour_at("spot:-1,0")[0] + 20);
    inspect(window_, "wrong-swap");
}

TEST_F(TheWindowAsACompanion, AStoneLaidAmissForTheComputerIsLedToItsSpotAndCheered) {
    Game game({.players = {ala_, robot_}});
    enter_lines(game, {"add red 1,0"});
    const std::uint64_t first_game = 1;
    const auto wanted =
        std::get<Add>(*computer_move(public_view(game), seat_view(game, 1), stand_in_deck(), Level::fair, first_game));
    script_.add(Colour::red, {1, 0}).wait(1).by_hand_of(0).add(wanted.colour, {0, 1}).wait(3);
    script_.by_hand_of(0).shift({0, 1}, wanted.cell).wait(2);
    play(film(), {ala_, robot_});

    const std::string colour(to_text(wanted.colour));
    window_.wait_until("the computer's arrow, after the hint for Ala",
                       [&] { return window_.read("arrows") == colour + " pool " + to_text(wanted.cell); });
    EXPECT_EQ(window_.read("correction"), "Not quite. Robot chose another move.");
    EXPECT_EQ(window_.last_read("detail"), "Move the " + colour + " stone to the marked spot.");
    EXPECT_EQ(window_.last_read("arrows"), colour + " 0,1 " + to_text(wanted.cell));
    EXPECT_EQ(window_.read("cheer"), "Well done!");
    EXPECT_EQ(window_.read("turn"), "Ala's turn");
    EXPECT_EQ(window_.read("moments"), "2") << "neither a foul nor an undo";
}

TEST_F(TheWindowAsACompanion, TheOverrulesStepBackUntilTheMouseMovesAndKeepTheirKeys) {
    store_.save_settings({.animation = false});
    play("--no-camera", {ala_, {"Bob", {distant_card()}}});
    add_stone(window_, "red", "1,0");
    window_.wait_until("calm", [&] { return window_.read("tools") == "stepped back"; });
    const int faint = colour_at("undo")[2];
    window_.press("u");
    EXPECT_EQ(window_.read("turn"), "Ala's turn");
    add_stone(window_, "red", "1,0");
    EXPECT_EQ(window_.read("tools"), "shown");
    EXPECT_GT(colour_at("undo")[2], faint + 20);
}

TEST_F(TheWindowAsACompanion, TheSymbolLightsUpStoneByStoneOnAPressAndEverybodySeesHowNearTheyWere) {
    play("--no-camera", {{"Ala", {drawn_card("XXX")}}, {"Bob", {drawn_card("XX/X.", Colour::green, Colour::yellow)}}});
    let_ala_win(window_);
    EXPECT_EQ(window_.read("crowned"), "Ala");
    EXPECT_FALSE(window_.shows("lit"));
    window_.press("c");
    EXPECT_NE(window_.read("lit"), "3");
    window_.wait_until("the last stone", [&] { return window_.read("lit") == "3"; });
    EXPECT_FALSE(window_.shows("near:1"));
    window_.tab_to("show_all");
    window_.press("Return");
    EXPECT_EQ(window_.read("near:0"), "The whole symbol!");
    EXPECT_EQ(window_.read("near:1"), "Only 1 stone short!");
    window_.press("u");
    EXPECT_FALSE(window_.shows("near:1") || window_.shows("lit") || window_.shows("crowned"));
}

TEST_F(TheWindowAsACompanion, TheComputerIsPlayedWithOneKeyAndEveryLanguageFits) {
    const std::vector<Card> deck = stand_in_deck().cards;
    std::vector<Player> six{{"Robot", {drawn_card("XXX"), deck[0], deck[1]}}};
    for (const char* name : {"Aleksandra", "Bartłomiej", "Babcia Zosia", "Jaś", "Małgorzata"}) {
        six.push_back({name, {deck[six.size() * 3], deck[six.size() * 3 + 1], deck[six.size() * 3 + 2]}});
    }
    for (const std::string language : {"en", "pl", "de"}) {
        store_.save_settings({.language = language, .animation = false});
        play("--no-camera", six);
        window_.read("laid");
        inspect(window_, "computers-move-" + language);
        add_stone(window_, "yellow", "0,1");
        window_.read("correction");
        inspect(window_, "computers-correction-" + language);
        window_.press("y k");
        EXPECT_TRUE(window_.shows("who:1"));
        EXPECT_FALSE(window_.shows("who:0"));
        window_.click_all({"back", "player:0", "give_turn"});
        window_.press("y");
        EXPECT_EQ(window_.read("crowned"), "Robot");
        window_.click("show_all");
        window_.read("near:5");
        inspect(window_, "six-hands-turned-over-" + language);
    }
}

}  // namespace
}  // namespace molus
