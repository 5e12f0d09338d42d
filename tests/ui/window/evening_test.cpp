#include <gtest/gtest.h>

#include <opencv2/imgcodecs.hpp>

#include "playing.h"
#include "tests/support/loopback_client.h"
#include "ui/storage/store.h"

namespace molus {

TEST(AnEveningAtTheWindow, AFirstGameByMouseIsWonAndARematchTakesOnePress) {
    Driver window;
    start_short_game(window);
    EXPECT_EQ(window.read("turn"), "Ala's turn");
    let_ala_win(window);
    EXPECT_EQ(window.read("ending"), "Ala wins!");
    EXPECT_EQ(window.read("standing:0"), "1 win");
    EXPECT_FALSE(window.shows("winning_card"));
    window.click("show_card");
    EXPECT_TRUE(window.shows("winning_card"));

    window.click("rematch");
    EXPECT_EQ(window.read("called"), "Ala");
    window.click_all({"uncover", "card:0", "confirm"});
    EXPECT_EQ(window.read("called"), "Bob");
    window.click_all({"uncover", "card:1", "confirm"});
    EXPECT_EQ(window.read("turn"), "Bob's turn");
    EXPECT_EQ(window.read("standing:0"), "1 win");
}

TEST(AnEveningAtTheWindow, ANewGroupOfFourNeedsFourteenClicksAndTheirNames) {
    Driver window;
    Deck own = stand_in_deck();
    own.stand_in = false;
    Store store({window.home() / ".config/molus", window.home() / ".data/molus"});
    store.save_settings({.deck = store.save_deck(own).value()});
    window.launch({"--no-camera"});
    for (const char* name : {"Ala", "Bob", "Ela", "Jan"}) {
        window.press("Return");
        window.type(name);
        window.press("Return");
    }
    window.click("next");
    for (const char* card : {"card:0", "card:4", "card:9", "card:13"}) {
        window.click_all({"uncover", card, "confirm"});
    }
    window.click("start");
    EXPECT_TRUE(window.read("turn").ends_with("'s turn"));
}

TEST(AnEveningAtTheWindow, AWholeGameNeedsOnlyTheKeyboard) {
    Driver window;
    window.launch({"--no-camera"});
    window.press("Return");
    window.type("Ala");
    window.press("Return Return");
    window.type("Bob");
    window.press("Return");
    window.tab_to("starts:0");
    window.press("Return");
    window.tab_to("next");
    window.press("Return Return");
    window.tab_to("shape:0,0");
    window.press("space Right space Tab space Down space");
    window.tab_to("confirm");
    window.press("Return");
    EXPECT_EQ(window.read("called"), "Bob");
    window.press("Return");
    window.tab_to("way:0");
    window.press("Return");
    window.tab_to("card:0");
    window.press("Right Return Return Return");
    EXPECT_EQ(window.read("turn"), "Ala's turn");
    window.press("4 Right Return");
    EXPECT_EQ(window.read("left:yellow"), "5");
    window.press("1 Right Return 1 Left Left Up Return");
    EXPECT_EQ(window.read("ending"), "Ala wins!");
}

TEST(AnEveningAtTheWindow, NamesAreTypedOnAPolishKeyboard) {
    Driver window;
    window.launch({"--no-camera"});
    window.use_keyboard("pl");
    seat_players(window, {"Łucja Żółć", "Jaś Gęś"});
    window.click("next");
    EXPECT_EQ(window.read("called"), "Łucja Żółć");
}

TEST(AnEveningAtTheWindow, NamesInOtherScriptsAreNoQuestionMarks) {
    Driver window;
    const auto pixels_with = [&](const std::string& name) {
        std::filesystem::remove_all(window.home() / ".data");  // Or each name would get another animal.
        window.launch({"--no-camera", "--game", window.home().write("game.json", game_file_for({name, "Bob"}))});
        window.read("turn");
        return window.pixels();
    };
    const std::string unknown = pixels_with("???");
    for (const char* name : {"Ζωή", "Оля", "Șșț", "日本語"}) {
        EXPECT_TRUE(pixels_with(name) != unknown) << name;
    }
    EXPECT_TRUE(pixels_with("???") == unknown) << "the pictures differ whatever the name";
}

TEST(AnEveningAtTheWindow, FullScreenIsOneKeyIsRememberedAndLeavesTheWindowAsItWas) {
    Driver window({960, 540});
    window.launch({"--no-camera", "--size", "640x360"});
    const std::string before = window.pixels();
    const std::string small = window.read("next");
    window.press("F11");
    window.wait_until("the button to grow", [&] { return window.read("next") != small; });
    EXPECT_TRUE(Store({.config = window.home() / ".config/molus"}).load_settings().full_screen);
    window.press("F11");
    window.wait_until("the button to shrink", [&] { return window.read("next") == small; });
    EXPECT_TRUE(window.pixels() == before);
}

TEST(AnEveningAtTheWindow, PeopleOverruleTheRefereeWithOnePress) {
    Driver window;
    start_short_game(window);
    add_stone(window, "green", "1,0");
    add_stone(window, "green", "2,0");
    window.press("a");
    EXPECT_EQ(window.read("turn"), "Bob's turn");
    window.click_all({"player:0", "give_turn"});
    EXPECT_EQ(window.read("turn"), "Ala's turn");
    window.click_all({"cell:0,0", "cell:2,0"});
    EXPECT_NE(window.read("detail").find("side by side"), std::string::npos);
    window.click_all({"undo", "undo", "undo"});
    EXPECT_EQ(window.read("left:green"), "5");
    window.click_all({"menu", "menu.stock", "stock.red:less", "close"});
    EXPECT_EQ(window.read("left:red"), "5");
    window.click("pause");
    EXPECT_EQ(window.read("state"), "Paused");
    window.click_all({"pause", "wrong", "cure.abandon"});
    window.agree();
    EXPECT_EQ(window.read("ending"), "The game is abandoned.");
    window.click("undo");
    EXPECT_EQ(window.read("turn"), "Bob's turn");
}

TEST(AnEveningAtTheWindow, TheOldestOfThirtyPastGamesIsOnTheLastPage) {
    Driver window;
    Store store({window.home() / ".config/molus", window.home() / ".data/molus"});
    for (int game = 0; game < 30; ++game) {
        store.start_game(setup_with({distant_card(), distant_card()})).append(Abandon{});
    }
    start_short_game(window);
    window.click_all({"menu", "menu.past_games"});
    window.place_of("game:0");
    EXPECT_FALSE(window.shows("game:29"));
    window.press("Next Next Next Next Next Next Next Next");
    window.click("game:29");
    window.read("cards_shown");
}

TEST(AnEveningAtTheWindow, APastGameThatCannotBeReadKeepsARowThatSaysSo) {
    Driver window;
    Store store({window.home() / ".config/molus", window.home() / ".data/molus"});
    store.start_game(setup_with({distant_card(), distant_card()})).append(Abandon{});
    for (const auto& file : std::filesystem::recursive_directory_iterator(window.home() / ".data/molus")) {
        if (file.path().extension() == ".jsonl") {
            std::filesystem::resize_file(file, 10);
        }
    }
    start_short_game(window);
    window.click_all({"menu", "menu.past_games"});
    window.place_of("game:0");
    EXPECT_EQ(window.read("unreadable:1"), "This game can't be read.");
}

TEST(AnEveningAtTheWindow, AGameGoesOnAfterACrashAndIsThenReviewedAndExported) {
    Driver window;
    start_short_game(window);
    add_stone(window, "red", "1,0");
    window.click_all({"menu", "menu.past_games", "game:0"});
    EXPECT_EQ(window.read("cards_shown"), "0");
    EXPECT_FALSE(window.shows("export")) << "the file would hold the hidden cards";

    window.launch({"--no-camera"});
    window.click("resume");
    EXPECT_EQ(window.read("turn"), "Bob's turn");
    add_stone(window, "green", "0,1");
    add_stone(window, "blue", "2,0");
    window.click_all({"menu", "menu.past_games", "game:0", "first", "later"});
    EXPECT_EQ(window.read("step"), "Ala adds a red stone.");
    EXPECT_EQ(window.read("cards_shown"), "0") << "the win may have been a wrong call";
    window.click("show_cards");
    window.agree();
    EXPECT_EQ(window.read("cards_shown"), "2");
    window.click("export");
    window.type("game.json");
    window.press("Return");
    EXPECT_NE(window.run({"judge", window.home() / "game.json"}).find("Ala wins!"), std::string::npos);
}

TEST(AnEveningAtTheWindow, TheLanguageIsRememberedAndANewGroupWipesThePastGames) {
    Driver window;
    start_short_game(window);
    let_ala_win(window);
    window.click_all({"menu", "menu.settings", "language:2", "back"});
    EXPECT_EQ(window.read("ending"), "Wygrywa Ala!");

    window.launch({"--no-camera"});
    EXPECT_EQ(window.read("ending"), "Wygrywa Ala!");
    window.click_all({"new_game", "next"});
    EXPECT_EQ(window.read("called"), "Ala");
    window.click_all({"menu", "menu.new_group"});
    window.agree();
    window.click("next");
    EXPECT_EQ(window.read("called"), "Gracz 1");
    window.click_all({"menu", "menu.past_games"});
    window.wait_until("the empty list", [&] { return window.read("focus") == "back"; });
    EXPECT_FALSE(window.shows("game:0"));
    window.click_all({"back", "menu", "menu.quit"});
    EXPECT_EQ(window.exit_status(), 0);
}

TEST(AnEveningAtTheWindow, ABackupBringsBackAGroupThatWasWiped) {
    Driver window;
    start_short_game(window);
    let_ala_win(window);
    window.click_all({"menu", "menu.settings", "back_up", "file_done", "back", "menu", "menu.new_group"});
    window.agree();
    window.click_all({"menu", "menu.settings", "restore"});
    const auto controls = window.controls();
    window.click_all({controls.lower_bound("item:backup-")->first, "file_done", "back"});
    EXPECT_EQ(window.read("seated:1"), "Bob");
    window.click("scores");
    EXPECT_EQ(window.read("record:Ala"), "1 win · 1 game");
}

TEST(AnEveningAtTheWindow, ASymbolIsToldAndThoseWhoAreOutAreMarked) {
    Driver window;
    const auto play = [&](const std::string& mode) {
        const auto player = [](const std::string& name, const std::string& colours) {
            return R"({"name": ")" + name + R"(", "cards": [{"shape": ["XX"], "colours": [)" + colours + "]}]}";
        };
        const std::string game = R"({"mode": ")" + mode + R"(", "players": [)" + player("Ala", R"("red", "blue")") +
                                 "," + player("Bob", R"("red", "blue")") + "," + player("Cy", R"("red", "green")") +
                                 "]}";
        window.launch({"--no-camera", "--game", window.home().write("game.json", game)});
        add_stone(window, "green", "1,0");
    };
    play("basic");
    EXPECT_EQ(window.read("notice"), "A hidden symbol is on the table.");
    play("elimination");
    EXPECT_EQ(window.read("standing:2"), "is out");
    EXPECT_FALSE(window.shows("player:2"));
    window.click_all({"menu", "menu.leave", "leaves:0"});
    window.agree();
    EXPECT_EQ(window.read("ending"), "Bob wins!");
}

TEST(AnEveningAtTheWindow, PhonesAreOffUntilTheHostTurnsThemOn) {
    Driver window;
    Store({.config = window.home() / ".config/molus"}).save_settings({.phone_address = "127.0.0.1"});
    window.launch({"--no-camera"});
    window.click("next");
    EXPECT_FALSE(window.shows("phone_url"));
    window.click("phones");
    EXPECT_FALSE(window.shows("phone_url"));
    window.agree();
    EXPECT_TRUE(window.read("phone_url").starts_with("http://127.0.0.1:"));
    window.click("phones");
    EXPECT_FALSE(window.shows("phone_url"));
}

TEST(AnEveningAtTheWindow, TheCodeOnTheScreenLeadsToASeatThatTheHostCanFree) {
    Driver window;
    Store({.config = window.home() / ".config/molus"}).save_settings({.phone_address = "127.0.0.1"});
    window.launch({"--no-camera"});
    window.click_all({"next", "phones"});
    window.agree();
    cv::imwrite(window.home() / "screen.png", window.picture());
    const std::string url = Process({"zbarimg", "--nodbus", "--raw", window.home() / "screen.png"}).wait().output;
    ASSERT_EQ(url, window.read("phone_url") + "\n");
    const int port = std::stoi(url.substr(url.rfind(':') + 1));
    const std::string token = take_seat(port, "Player 1");
    window.wait_until("the next player to be called", [&] { return window.read("called") == "Player 2"; });
    EXPECT_EQ(http_call(port, {"/api/table", token}).status, 200);

    window.click_all({"seat:0", "free:0"});
    window.agree();
    window.click("close");
    EXPECT_EQ(window.read("called"), "Player 1");
    EXPECT_EQ(http_call(port, {"/api/table", token}).status, 401);
}

TEST(AnEveningAtTheWindow, ThreePlayersAreWarnedThatAnAnonymousNoticeTells) {
    Driver window;
    window.launch({"--no-camera"});
    EXPECT_FALSE(window.shows("three_players"));
    seat_players(window, {"A", "B", "C"});
    EXPECT_TRUE(window.shows("three_players"));
    window.click("notice:2");
    EXPECT_FALSE(window.shows("three_players"));
}

}  // namespace molus
