#include <gtest/gtest.h>

#include "playing.h"
#include "ui/storage/store.h"

namespace molus {
namespace {

class AFamilyAtTheWindow : public testing::Test {
protected:
    /// Ala and Bob played last, and Cat did not.
    AFamilyAtTheWindow() {
        Roster roster;
        roster.welcome({"Ala", "Bob", "Cat"});
        store_.save_roster(roster);
        store_.save_evening({{{"Ala", 0}, {"Bob", 0}}});
        window_.launch({"--no-camera"});
    }

    std::string seated() {
        std::string names;
        for (int chair = 0; window_.shows("seated:" + std::to_string(chair)); ++chair) {
            names += window_.read("seated:" + std::to_string(chair));
        }
        return names;
    }

    void play_until_ala_wins() {
        enter_card(window_, {"XXX"}, "red", "blue");
        enter_card(window_, {"XX", "X."}, "green", "yellow");
        if (window_.shows("start")) {
            window_.click("start");
        }
        let_ala_win(window_);
    }

    Driver window_;
    Store store_{{window_.home() / ".config/molus", window_.home() / ".data/molus"}};
};

TEST_F(AFamilyAtTheWindow, IsAtTheDrawingPadInTwoPressesAndIsToldOfStandIns) {
    window_.press("Return Return");
    EXPECT_TRUE(window_.shows("shape:0,0"));
    window_.click("way:0");
    EXPECT_TRUE(window_.shows("card:0"));
    EXPECT_TRUE(window_.shows("stand_ins"));
}

TEST_F(AFamilyAtTheWindow, TapsWhoPlaysAndChangesSeatsByDraggingOrByKeys) {
    window_.click_all({"person:Cat", "person:Ala"});
    EXPECT_EQ(seated(), "BobCat");
    window_.drag({"person:Ala", "chair:1"});
    EXPECT_EQ(seated(), "BobAlaCat");
    window_.drag({"chair:0", "chair:2"});
    EXPECT_EQ(seated(), "CatAlaBob");
    window_.tab_to("chair:0");
    window_.send({"key", "shift+Right"}, 1);
    EXPECT_EQ(seated(), "AlaCatBob");
    window_.drag({"chair:0", "next"});
    EXPECT_EQ(seated(), "CatBob");
    window_.click("next");
    EXPECT_EQ(window_.read("called"), "Cat");
}

TEST_F(AFamilyAtTheWindow, ChoosesWhoIsHelpedAndAComputersLevel) {
    window_.click_all({"chair:1", "helped", "animal:panda", "save_person", "add_computer", "level:2", "save_person"});
    EXPECT_EQ(seated(), "AlaBobRobot");
    const std::vector<Profile> people = store_.load_roster().people;
    EXPECT_TRUE(people.at(1).helped && people.at(1).animal == Animal::panda);
    EXPECT_EQ(people.at(3).computer, Level::strong);

    window_.click("add_person");
    window_.type("Cat");
    window_.press("Return");
    EXPECT_EQ(window_.read("name_trouble"), "Somebody else is called Cat.");
}

TEST_F(AFamilyAtTheWindow, KeepsWhoStartsOnTheWayBackFromTheCards) {
    window_.click_all(
        {"person:Cat", "starts:2", "open_cards", "next", "back", "next", "back", "next", "deal_all", "start"});
    EXPECT_EQ(window_.read("turn"), "Cat's turn");
}

TEST_F(AFamilyAtTheWindow, HasAWayBackFromADealUntilACardIsSeenAndRematchesInTwoPressesEach) {
    window_.click_all({"next", "uncover", "deal", "own_card"});
    EXPECT_TRUE(window_.shows("shape:0,0"));
    window_.click_all({"cover", "deal_all", "own_card"});
    EXPECT_TRUE(window_.shows("shape:0,0"));
    window_.click("cover");
    window_.click_all({"uncover", "seat:1", "seat:0"});
    window_.press("Return space");
    EXPECT_FALSE(window_.shows("private")) << "the cover of dealt cards lifts only when it is held";
    window_.hold_until("uncover", "keep:0");
    window_.press("Return");
    window_.click("cover");
    EXPECT_FALSE(window_.shows("own_card"));
    window_.click("seat:1");
    for (const char* name : {"Bob", "Ala"}) {
        EXPECT_EQ(window_.read("called"), name);
        window_.hold_until("uncover", "keep:0");
        window_.click("keep:0");
    }
    window_.click("start");
    window_.press("x");
    window_.agree();
    window_.press("r");
    for (const char* key : {"1", "2"}) {
        look_at_dealt_cards(window_);
        window_.press(key);
    }
    EXPECT_TRUE(window_.read("turn").ends_with("'s turn"));
}

TEST_F(AFamilyAtTheWindow, SeesSeveralHiddenCardsInTwoPressesEachAlsoInARematch) {
    const auto look_in_turn = [&] {
        for (const char* name : {"Ala", "Bob"}) {
            EXPECT_EQ(window_.read("called"), name);
            look_at_dealt_cards(window_);
            window_.press("Return");
        }
    };
    window_.click_all({"cards_each:1", "next", "deal_all"});
    look_in_turn();
    window_.click("start");
    window_.press("x");
    window_.agree();
    window_.press("r");
    look_in_turn();
    EXPECT_TRUE(window_.read("turn").ends_with("'s turn"));
}

TEST_F(AFamilyAtTheWindow, PaintsACardByDraggingAndKeepsItInTheDeckAfterTheGame) {
    window_.click_all({"starts:0", "next", "uncover", "way:1"});
    window_.drag({"shape:0,0", "shape:5,0"});
    window_.drag({"shape:5,0", "shape:3,0"});
    window_.click_all({"ink:red", "ink:blue", "confirm"});
    enter_card(window_, {"XX", "X."}, "green", "yellow");
    window_.click("start");
    let_ala_win(window_);
    EXPECT_TRUE(store_.decks().empty()) << "the deck would show them";
    window_.click("show_all");
    EXPECT_EQ(store_.decks().at(0).deck.cards,
              (std::vector{drawn_card("XXX"), drawn_card("XX/X.", Colour::green, Colour::yellow)}));
    window_.click_all({"rematch", "uncover"});
    EXPECT_TRUE(window_.shows("card:1"));
    EXPECT_FALSE(window_.shows("stand_ins"));
}

TEST_F(AFamilyAtTheWindow, PlaysFirstToThreeAndResetsTheScoresWithoutLosingAGame) {
    store_.save_evening({{{"Ala", 2}, {"Bob", 0}}, 2, 1, {}, {{"Ala", 9}, {"Ala", 7}}, 0});
    window_.launch({"--no-camera"});
    window_.click("next");
    play_until_ala_wins();
    EXPECT_EQ(window_.read("match_news"), "Ala is first to three!");
    window_.click_all({"menu", "menu.scores"});
    EXPECT_EQ(window_.read("summary"), "3 games. The quickest win: Ala, 3 moves.");
    window_.click("reset_evening");
    window_.agree();
    EXPECT_EQ(window_.read("tonight:Ala"), "0");
    EXPECT_EQ(window_.read("record:Ala"), "1 win · 1 game");
    window_.click("reset_records");
    window_.agree();
    EXPECT_EQ(window_.read("record:Ala"), "0 wins · 0 games");
    EXPECT_EQ(store_.past_games().size(), 1);
}

TEST_F(AFamilyAtTheWindow, KeepsAWinWhenTheLosersRowIsTapped) {
    window_.click_all({"starts:0", "next"});
    play_until_ala_wins();
    window_.click_all({"player:1", "give_turn"});
    EXPECT_EQ(store_.load_roster().people.at(0).wins, 1);
    window_.agree();
    EXPECT_EQ(window_.read("turn"), "Bob's turn");
}

TEST_F(AFamilyAtTheWindow, SeesAPastGameOpenOnItsResultAndPlayItself) {
    {
        Journal journal = store_.start_game(setup_with({drawn_card("XX"), distant_card()}));
        journal.append(Add{Colour::red, {1, 0}});
    }
    window_.click_all({"menu", "menu.past_games", "game:0"});
    const std::string result = window_.read("step");
    EXPECT_TRUE(result.ends_with(" wins!")) << result;
    window_.wait_until("the start", [&] { return window_.read("step").ends_with("'s turn"); });
    EXPECT_FALSE(window_.shows("no_picture_kept"));
    window_.wait_until("the result", [&] { return window_.read("step") == result; });
}

TEST_F(AFamilyAtTheWindow, GetsAnErrorThatCoversNothingAndGoesWithItsScreen) {
    store_.save_settings({.deck = store_.save_deck({.cards = {drawn_card("XXX")}}).value()});
    window_.launch({"--no-camera"});
    window_.click_all({"next", "deal_all"});
    const int strip_ends = window_.place_of("dismiss").br().y;
    for (const char* control : {"phones", "uncover", "seat:0", "back", "deal_all"}) {
        EXPECT_GT(window_.place_of(control).y, strip_ends);
    }
    window_.click("uncover");
    EXPECT_FALSE(window_.shows("message"));
    window_.click("cover");
    EXPECT_FALSE(window_.shows("message"));
}

TEST_F(AFamilyAtTheWindow, NeverSeesAPasswordThatIsTyped) {
    const auto screen_with = [&](const std::string& address) {
        window_.click_all({"camera", "address"});
        window_.type(address);
        std::string seen = window_.pixels();
        window_.click("close");
        return seen;
    };
    EXPECT_TRUE(screen_with("a:one@h") == screen_with("a:two@h"));
    EXPECT_FALSE(screen_with("one") == screen_with("two"));
}

TEST(AFirstLaunch, OpensTheMenuWithItsKey) {
    Driver window;
    window.launch({"--no-camera"});
    window.press("m");
    EXPECT_TRUE(window.shows("menu.settings"));
}

}  // namespace
}  // namespace molus
