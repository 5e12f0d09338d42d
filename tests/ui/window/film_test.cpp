#include <gtest/gtest.h>

#include "engine/game_file.h"
#include "films.h"
#include "playing.h"

namespace molus {
namespace {

const std::string demo_stem = MOLUS_SOURCE_DIR "/datasets/demo/demo";

void watch_with_two_players(Driver& window, const std::string& film) {
    window.launch({film, "--game", window.home().write("game.json", game_file_for({"Ala", "Bob"}))});
}

void enter_players_of(Driver& window, const Setup& setup) {
    seat_players(window, names_of(setup));
    window.click("next");
    EXPECT_EQ(window.read("advice"), "all_is_well");
    EXPECT_TRUE(window.read("cards_in_the_box").starts_with("Leave the cards in the box"));
    window.click("aimed");
    for (const Player& player : setup.players) {
        EXPECT_EQ(window.read("called"), player.name);
        EXPECT_FALSE(window.shows("picture"));
        window.click_all({"uncover", "way:1"});
        for (const Cell cell : player.cards.front().shape) {
            window.click("shape:" + to_text(cell));
        }
        for (const Colour colour : player.cards.front().colours) {
            window.click("ink:" + std::string(to_text(colour)));
        }
        window.click("confirm");
    }
}

}  // namespace

TEST(TheWindowOnAFilm, RefereesFromCardEntryToAWin) {
    const molus::Setup setup = read_game_file(demo_stem + ".game.json").setup;
    Driver window;
    window.launch({demo_stem + ".mp4"});
    window.read("colours_seen");
    enter_players_of(window, setup);
    window.click("start");

    window.wait_until("a foul", [&] { return window.shows("ending") || window.shows("foul"); });
    ASSERT_NE(window.last_read("foul").find("side by side"), std::string::npos);
    EXPECT_EQ(window.last_read("detail"), "Put the blue stone back in the pool.");
    EXPECT_TRUE(window.last_read("arrows").starts_with("blue ") && window.last_read("arrows").ends_with(" pool"));
    window.wait_until("the foul to clear", [&] { return !window.shows("foul"); });
    EXPECT_EQ(window.read("ending"), setup.players.front().name + " wins!");
    EXPECT_FALSE(window.shows("winning_card"));
    window.click("show_card");
    EXPECT_TRUE(window.shows("winning_card"));

    window.press("v");
    EXPECT_TRUE(window.shows("picture_before"));
    EXPECT_TRUE(window.shows("picture_after"));
    window.click_all({"close", "menu", "menu.report"});
    EXPECT_NE(window.read("report_pictures"), "0");
}

TEST(TheWindowOnAFilm, JoinsAGameUnderWayAsksWhenTheStonesVanishAndOffersTheNextGame) {
    Driver window;
    GameFile game = read_game_file(demo_stem + ".game.json");
    for (Player& player : game.setup.players) {
        player.cards.front().shape = shape_of({{0, 0}, {6, 0}});
    }
    window.launch({film_of_a_sweep(window.home(), 60, 0), "--game", window.home().write("game.json", to_json(game))});
    EXPECT_EQ(window.read("question"), "The table doesn't match the game. What happened?");
    window.click("answer:0");
    EXPECT_EQ(window.read("left:red"),
              std::to_string(left_in_pool(replayed(read_game_file(demo_stem + ".game.json")).position(), Colour::red)));

    window.launch({film_of_a_sweep(window.home(), 2, 60)});
    window.click("resume");
    EXPECT_EQ(window.read("question"), "Many stones have gone. Is the game over?");
    window.press("y");
    EXPECT_EQ(window.read("ending"), "The game is abandoned.");
    window.wait_until("the offer", [&] { return window.read("detail") == "The diamond lies alone. Another game?"; });
}

TEST(TheWindowOnAFilm, AFoulIsLetStandAsTheMove) {
    Driver window;
    watch_with_two_players(window, film_of_a_foul(window.home()));
    EXPECT_TRUE(window.read("foul").starts_with("Oops, Bob!"));
    window.press("l");
    EXPECT_EQ(window.read("turn"), "Ala's turn");
    EXPECT_EQ(window.read("left:green"), "5");
}

TEST(TheWindowOnAFilm, AChangeOfMindMendsTheMoveAndKeepsTheTurn) {
    Driver window;
    watch_with_two_players(window, film_of_a_changed_mind(window.home()));
    EXPECT_EQ(window.read("question"), "Ala, have you changed your mind?");
    EXPECT_EQ(window.read("highlighted"), "Ala");
    window.press("y");
    EXPECT_EQ(window.read("turn"), "Bob's turn");
    EXPECT_EQ(window.read("left:red"), "5");
    EXPECT_EQ(window.read("moments"), "3") << "the move, its undoing, and the move in its place";
}

TEST(TheWindowOnAFilm, TwoMovesThatWereNotSeenAreEnteredInTheOrderThatPeopleGive) {
    Driver window;
    watch_with_two_players(window, film_of_two_moves_unseen(window.home()));
    EXPECT_EQ(window.read("question"), "I didn't quite see that. Which move was it?");
    window.click("answer:1");
    EXPECT_EQ(window.read("turn"), "Bob's turn");
    EXPECT_EQ(window.read("left:green"), "5");
    EXPECT_EQ(window.read("left:blue"), "5");
}

TEST(TheWindowOnAFilm, TheDemoSaysSoAndPeekingHidesThePicture) {
    Driver window;
    window.launch({"demo"});
    window.read("demo");
    window.click("spot:0,0");
    EXPECT_TRUE(window.shows("it_is:nothing"));
    window.click("it_is:diamond");
    EXPECT_TRUE(window.shows("picture"));
    window.click("peek");
    EXPECT_FALSE(window.shows("picture"));
    window.click_all({"back", "leave_demo"});
    EXPECT_TRUE(window.shows("next"));
}

}  // namespace molus
