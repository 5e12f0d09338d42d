// A toddler at the keys.

#include <gtest/gtest.h>

#include <random>

#include "playing.h"
#include "ui/storage/store.h"

namespace molus {
namespace {

class LittleFingers : public testing::Test {
protected:
    LittleFingers() {
        store_.save_settings({.camera = camera, .phone_address = "127.0.0.1", .animation = false});
        store_.save_evening({{{"Ala", 1}, {"Bob", 0}}, 1, 1, {}, {{"Ala", 9}}, 0});
        store_.save_deck({.name = "Ours", .cards = {drawn_card("XXX")}});
        store_.start_game(setup_with({distant_card(), distant_card()})).append(Abandon{});
        window_.launch({"--no-camera", "--game", window_.home().write("game.json", game_file_for({"Ala", "Bob"}))});
        add_stone(window_, "red", "1,0");
        add_stone(window_, "green", "0,1");
        id_ = store_.past_games().at(0).id;
    }

    [[nodiscard]] Game game() { return store_.load_game(id_).value().game; }

    /// Two keys for each click. Those that mean most come up most.
    void mash(int presses) {
        static const std::vector<std::string> keys = [] {
            std::vector<std::string> names{"Tab",   "Escape", "Up", "Down",      "Left", "Right",
                                           "Prior", "Next",   "F1", "BackSpace", "comma"};
            for (const char letter : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789xkm")) {
                names.emplace_back(1, letter);
            }
            names.insert(names.end(), 6, "space");
            names.insert(names.end(), 4, "Return");
            return names;
        }();
        std::vector<std::string> commands;
        for (int press = 0; press < presses; ++press) {
            if (random_() % 3 == 0) {
                commands.insert(commands.end(),
                                {"mousemove", std::to_string(random_() % screen.width),
                                 std::to_string(random_() % screen.height), "mousedown", "1", "mouseup", "1"});
            } else {
                commands.insert(commands.end(), {"key", "--delay", "4", keys[random_() % keys.size()]});
            }
        }
        window_.send(commands, presses);
    }

    void unlock() {
        while (window_.shows("locked")) {
            window_.send({"key", "--delay", "4", "q", "7", "2", "5"}, 4);
        }
    }

    /// As a parent would: back to the game's screen, and from the list of moves to the one with this number.
    void go_back_to(int moment) {
        unlock();
        while (!window_.shows("peek")) {
            window_.press("Escape");
        }
        const int last = std::stoi(window_.read("moments")) - 1;
        window_.press("v");
        for (int shown = last; shown > moment; --shown) {
            window_.press("Prior");
        }
        window_.click(window_.shows("go_back") ? "go_back" : "close");
    }

    static inline const cv::Size screen{576, 324};  // A small one is cheap to draw.
    static constexpr const char* camera = "/dev/v4l/by-id/ours";
    Driver window_{screen};
    Store store_{{window_.home() / ".config/molus", window_.home() / ".data/molus"}};
    GameId id_;
    std::mt19937 random_{13};
};

TEST_F(LittleFingers, FiveThousandPressesLoseNothingShowNoCardAndTurnNoPhonesOn) {
    const GameState before = game().state();
    const Roster people = store_.load_roster();
    const Evening evening = store_.load_evening();
    // Left locked, the keys would take next to nothing. Unlocking them at once lets nearly every press count.
    for (int round = 0; round < 10; ++round) {
        const int moment = std::stoi(window_.read("moments")) - 1;
        for (int burst = 0; burst < 50; ++burst) {
            mash(10);
            ASSERT_FALSE(window_.shows("phone_url"));
            unlock();
        }
        go_back_to(moment);
        ASSERT_EQ(game().state(), before) << "round " << round;
    }
    EXPECT_GT(game().log().size(), 50) << "the presses must have reached the game";
    EXPECT_FALSE(window_.shows("was_private"));
    window_.click_all({"menu", "menu.phones"});
    EXPECT_FALSE(window_.shows("phone_url"));
    EXPECT_EQ(store_.load_roster(), people);
    EXPECT_EQ(store_.load_evening(), evening);
    EXPECT_EQ(store_.load_settings().camera, camera);
    EXPECT_EQ(store_.decks().at(0).deck.cards, std::vector{drawn_card("XXX")});
    ASSERT_EQ(store_.past_games().size(), 2);
    for (const GameSummary& past : store_.past_games()) {
        EXPECT_TRUE(can_be_taken_up(store_.load_game(past.id).value()));
    }
}

TEST_F(LittleFingers, KeysThatMeanNothingLockTheRestUntilTheCodeIsGiven) {
    window_.press("q j e g h u");
    EXPECT_TRUE(window_.shows("locked"));
    EXPECT_EQ(game().log().size(), 2);
    window_.click_all({"digit:7", "digit:2", "digit:5"});
    window_.press("u u d");
    EXPECT_EQ(game().position().figure.size(), 2);
}

TEST_F(LittleFingers, AnAbandonedGameTakesTheCodeAndIsTakenUpAgainUntilItsCardsAreShown) {
    window_.press("x space x Return x 7 2 6");
    EXPECT_FALSE(game().is_over());
    window_.press("x");
    window_.agree();
    window_.click_all({"new_game", "menu", "menu.past_games", "game:0"});
    EXPECT_EQ(window_.read("cards_shown"), "0");
    EXPECT_FALSE(window_.shows("export"));
    window_.click("take_up");
    EXPECT_EQ(window_.read("left:green"), "5");

    window_.click_all({"menu", "menu.new_game"});
    window_.agree();
    window_.click_all({"menu", "menu.past_games", "game:0", "show_cards"});
    window_.agree();
    EXPECT_EQ(window_.read("cards_shown"), "2");
    EXPECT_FALSE(window_.shows("take_up"));
    EXPECT_FALSE(can_be_taken_up(store_.load_game(id_).value()));
}

TEST_F(LittleFingers, AMatchUnderWayAndTheCameraAreGivenUpOnlyForTheCode) {
    window_.click_all({"menu", "menu.scores", "match"});
    EXPECT_TRUE(store_.load_evening().match_from);
    window_.agree();
    EXPECT_FALSE(store_.load_evening().match_from);
    window_.click_all({"back", "menu", "menu.camera", "source:0"});
    EXPECT_EQ(store_.load_settings().camera, camera);
    window_.agree();
    EXPECT_NE(store_.load_settings().camera, camera);
}

TEST_F(LittleFingers, AGameThatTheyEndLocksTheKeysBeforeACardIsShownOrTheGameIsLeft) {
    const GameFile game{setup_with({drawn_card("XX"), distant_card()})};
    window_.launch({"--no-camera", "--game", window_.home().write("game.json", to_json(game))});
    window_.send({"key", "--delay", "4", "q", "j", "1", "Right", "space"}, 5);
    window_.read("ending");
    window_.press("c r");
    EXPECT_TRUE(window_.shows("locked"));
    EXPECT_FALSE(window_.shows("winning_card"));
    window_.agree();
    window_.press("u");
    EXPECT_EQ(window_.read("left:red"), "6");
}

TEST_F(LittleFingers, SlapsJustAfterAWinLockTheKeysSooner) {
    const GameFile game{setup_with({drawn_card("XX"), distant_card()})};
    window_.launch({"--no-camera", "--game", window_.home().write("game.json", to_json(game))});
    add_stone(window_, "red", "1,0");
    window_.read("ending");
    window_.send({"key", "--delay", "4", "q", "j", "c"}, 3);
    EXPECT_TRUE(window_.shows("locked"));
    EXPECT_FALSE(window_.shows("winning_card"));
}

TEST_F(LittleFingers, TheCodeIsNotTypedIntoTheFieldUnderIt) {
    window_.click_all({"menu", "menu.camera", "address"});
    window_.type("/gone");
    EXPECT_TRUE(window_.shows("connect"));
    window_.press("Return");
    window_.agree();
    EXPECT_EQ(window_.read("focus"), "address");
    EXPECT_FALSE(window_.shows("connect")) << "it is offered only once something has been typed";
}

TEST_F(LittleFingers, ACardShowsOnlyForAKeyThatIsHeld) {
    window_.press("k space space space");
    EXPECT_TRUE(window_.shows("covered"));
    EXPECT_FALSE(window_.shows("was_private"));
    window_.hold("space");
    window_.read("private");
    window_.release("space");
    EXPECT_TRUE(window_.shows("was_private"));
}

TEST_F(LittleFingers, AWindowOfOnePixelIsSurvived) {
    for (const cv::Size size : {cv::Size(1, 1), {3, 324}, {130, 73}, screen}) {
        window_.resize(size);
    }
    window_.press("Pause");
    add_stone(window_, "blue", "2,0");
    EXPECT_EQ(game().log().size(), 3);
}

}  // namespace
}  // namespace molus
