// Visits every screen in each language, on a wide screen and on a phone: see `inspect`.
// MOLUS_TOUR_SIZE=3840x2160 sets the screen, and MOLUS_TOUR_PICTURES=FOLDER keeps a picture of each stop.

#include <gtest/gtest.h>

#include <cstdlib>
#include <sstream>

#include "engine/deck_file.h"
#include "films.h"
#include "playing.h"
#include "tests/rigs/fake_cameras.h"
#include "tests/support/loopback_client.h"
#include "ui/storage/store.h"

namespace molus {
namespace {

cv::Size tour_size() {
    cv::Size size(640, 360);
    if (const char* wanted = std::getenv("MOLUS_TOUR_SIZE")) {
        char times = 0;
        std::istringstream(wanted) >> size.width >> times >> size.height;
    }
    return size;
}

class TourOfTheWindow : public testing::TestWithParam<std::string> {
protected:
    TourOfTheWindow() {
        Store({.config = window.home() / ".config/molus"})
            .save_settings({.language = GetParam(), .phone_address = "127.0.0.1", .animation = false});
    }

    void look(const std::string& stop) {
        window.press("Pause");
        inspect(window, stop + "-" + GetParam());
    }

    void visit(const std::vector<std::string>& way_there, const std::string& stop, int ways_back = 0) {
        window.click_all(way_there);
        look(stop);
        for (int back = 0; back < ways_back; ++back) {
            window.press("Escape");
        }
    }

    void play(const std::string& source, const std::string& game) {
        window.launch({source, "--game", window.home().write("game.json", game)});
    }

    Driver window{tour_size()};
    const std::vector<std::string> two{"Aleksandra", "Bartłomiej"};
    const std::vector<std::string> six{"Aleksandra", "Bartłomiej", "Babcia Zosia", "Jaś", "Małgorzata", "Tata"};
};

TEST_P(TourOfTheWindow, SettingUp) {
    window.launch({"--no-camera"});
    look("new-game");
    window.use_keyboard("pl");
    seat_players(window, {"Aleksandra", "Bartłomiej"});
    visit({"chair:1", "helped"}, "person");
    visit({"save_person", "add_computer", "level:2"}, "computer-player");
    visit({"save_person", "match"}, "new-game-of-three");
    visit({"slot:0"}, "colour", 1);
    visit({"rules"}, "rules", 1);
    visit({"menu"}, "menu");
    visit({"menu.settings"}, "settings", 1);
    visit({"menu", "menu.past_games"}, "no-past-games", 1);
    visit({"first_game"}, "first-game", 1);
    window.click(GetParam() == "de" ? "person:Roboter" : "person:Robot");
    seat_players(window, {"Jaś", "Ela", "Tata", "Małgorzata"});
    visit({"hints"}, "new-game-of-six");
    visit({"scores"}, "no-scores", 1);
    visit({"next"}, "cards");
    visit({"deal_all"}, "cards-dealt-to-all");
    visit({"back", "next", "phones"}, "phones-on");
    window.agree();
    look("cards-with-phones");
    const std::string url = window.read("phone_url");
    ASSERT_FALSE(take_seat(std::stoi(url.substr(url.rfind(':') + 1)), window.read("called")).empty());
    window.click_all({"menu", "menu.phones"});
    window.read("free:0");
    visit({}, "phones");
    window.click("free:0");
    window.agree();
    visit({"close", "uncover", "way:0", "card:7"}, "card-picked");
    visit({"way:1", "shape:0,0"}, "card-drawn");
    visit({"deal"}, "cards-face-down");
    visit({"turn_over"}, "card-kept");
    visit({"keep:0", "seat:0"}, "card-again", 1);
    visit({"menu", "menu.leave"}, "leaving", 1);
    visit({"menu", "menu.new_group"}, "new-group", 1);
    visit({"back"}, "back-to-players");
    window.agree();
    visit({"person:Jaś", "person:Ela", "mode:1"}, "new-game-again");
    visit({"cards_each:2", "next", "uncover", "deal", "turn_over"}, "cards-dealt");
    visit({"confirm", "deal_all"}, "ready");
}

TEST_P(TourOfTheWindow, Decks) {
    Deck deck = stand_in_deck();
    deck.name = "Talia babci";
    deck.cards[5] = deck.cards[2];
    window.home().write("talia babci.json", to_json(deck));
    window.home().write("bad.json", R"({"crads": []})");
    window.launch({"--no-camera"});
    visit({"deck"}, "deck-choice");
    visit({"edit_decks"}, "deck-stand-in");
    visit({"new_deck"}, "deck-empty");
    visit({"add_card", "shape:1,1", "ink:red", "ink:blue"}, "deck-card", 1);
    visit({"import", "item:bad.json", "file_done"}, "deck-bad-file");
    visit({"item:talia babci.json", "file_done"}, "deck-with-a-repeat");
    visit({"print"}, "deck-print");
    visit({"file_done"}, "deck-printed");
    visit({"dismiss", "remove_deck"}, "deck-delete");
}

TEST_P(TourOfTheWindow, AGameByMouse) {
    window.launch({"--no-camera"});
    window.click("hints");
    seat_players(window, {"Ala", "Bob"});
    window.click("next");
    enter_card(window, {"XXX"}, "red", "blue");
    enter_card(window, {"XX"}, "red", "green");
    visit({"start"}, "play-first");
    visit({"pool:yellow", "cell:0,0"}, "play-refused");
    visit({"pool:yellow", "cell:0,1", "pool:blue", "cell:1,0", "peek"}, "peek-who");
    visit({"who:0", "hint"}, "peek-covered");
    window.hold("space");
    window.read("private");
    inspect(window, "peek-" + GetParam());
    window.release("space");
    window.click("mend:0");
    window.agree();
    visit({}, "mend", 1);
    visit({"menu", "menu.stock"}, "stock", 1);
    visit({"menu", "menu.new_game"}, "abandon", 1);
    visit({"player:1"}, "give-turn", 1);
    visit({"pause"}, "paused");
    window.launch({"--no-camera"});
    look("resume");
    visit({"resume", "pool:blue", "cell:2,0"}, "won");
    visit({"show_card", "show_all"}, "won-all-cards");
    visit({"menu", "menu.past_games"}, "past-games");
    visit({"game:0", "first", "last"}, "review", 2);
    visit({"menu", "menu.scores", "match"}, "scores");
    window.press("q q q q q");
    look("locked");
}

TEST_P(TourOfTheWindow, TheFirstGame) {
    window.launch({"--no-camera"});
    visit({"first_game", "lesson_by_mouse"}, "lesson-adding");
    visit({"pool:red", "cell:1,0"}, "lesson-partner");
    visit({"pool:green", "cell:0,1"}, "lesson-symbol");
    visit({"pool:blue", "cell:1,1", "pool:red", "cell:-1,1"}, "lesson-swapping");
    visit({"cell:0,1", "cell:-1,1", "show_card"}, "lesson-won");
}

TEST_P(TourOfTheWindow, ACrowdedTable) {
    play("--no-camera", game_file_for(six));
    visit({"pool:red", "cell:1,0", "pool:green", "cell:0,1", "cell:0,0", "cell:0,1"}, "six-players");
    GameFile open = parse_game_file(game_file_for(six, {.mode = Mode::elimination, .beginners = true}, 3));
    std::vector<Card> pile = stand_in_deck().cards;
    for (Player& player : open.setup.players) {
        for (Card& card : player.cards) {
            card = pile.back();
            pile.pop_back();
        }
    }
    play("--no-camera", to_json(open));
    visit({"pool:red", "cell:1,0", "pool:green", "cell:1,0", "menu", "menu.leave", "leaves:2"}, "is-leaving");
    window.agree();
    look("six-open-hands");
    window.show_at(upright_phone);
    window.click("standings");
    window.show_at(window.size());
    visit({}, "standings", 1);
    GameFile game = parse_game_file(game_file_for(six));
    game.setup.players[2].cards = {drawn_card("XX")};
    play("--no-camera", to_json(game));
    visit({"pool:red", "cell:1,0"}, "symbol");
}

TEST_P(TourOfTheWindow, Cameras) {
    FakeCameras cameras;
    cameras.plug_in(0, {.card = "Integrated Camera", .state = "busy"});
    cameras.plug_in(1, {.card = "Table Cam", .bus = "usb-2"});
    window.launch({}, {"LD_PRELOAD=" MOLUS_FAKE_V4L2, "ASAN_OPTIONS=verify_asan_link_order=0"});
    visit({"camera"}, "camera-busy");
    window.click("source:1");
    window.read("camera_advice");
    visit({}, "camera-chosen", 1);
    window.click_all({"open_cards", "next"});
    window.read("advice");
    visit({}, "aiming-badly");
    window.click_all({"aimed", "deal_all", "start"});
    cameras.unplug(1);
    window.read("no_picture");
    look("camera-lost");
    window.click_all({"menu", "menu.camera", "address"});
    window.type("/gone");
    window.press("Return");
    look("camera-change");
    window.agree();
    window.read("message");
    look("camera-failed");
}

TEST_P(TourOfTheWindow, AFoul) {
    window.launch({film_of_a_foul(window.home())});
    window.read("picture");
    visit({"starts:0", "open_cards"}, "new-game-with-camera");
    window.click("next");
    window.read("advice");
    look("aiming");
    play(window.home() / "foul.mkv", game_file_for(two));
    window.read("foul");
    look("foul");
    visit({"move:1"}, "before-and-after", 1);
    visit({"spot:0,0"}, "point-out", 1);
    window.click_all({"menu", "menu.past_games", "game:0"});
    visit({"first", "last"}, "review-with-pictures");
}

TEST_P(TourOfTheWindow, Questions) {
    const auto await_question = [&](const std::string& stop) {
        window.read("question");
        look(stop);
    };
    play(film_of_a_changed_mind(window.home()), game_file_for(two));
    await_question("changed-mind");
    play(film_of_two_moves_unseen(window.home()), game_file_for(two));
    await_question("which-move");
    play(film_of_a_sweep(window.home(), 60, 0), game_file_for(two));
    await_question("table-differs");
    window.click("answer:0");
    window.launch({film_of_a_sweep(window.home(), 2, 60)});
    window.click("resume");
    await_question("swept-away");
    window.press("y");
    window.wait_until("the offer", [&] { return !window.read("detail").empty(); });
    look("next-game");
    window.click_all({"menu", "menu.demo"});
    window.read("spot:0,0");
    visit({"pause"}, "demo");
}

INSTANTIATE_TEST_SUITE_P(In, TourOfTheWindow, testing::Values("en", "pl", "de"),
                         [](const testing::TestParamInfo<std::string>& language) { return language.param; });

}  // namespace
}  // namespace molus
