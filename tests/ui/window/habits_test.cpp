// What the window makes of a messy game: the referee's own corrections, seats, accidents and a useless picture.

#include <gtest/gtest.h>

#include "films.h"
#include "playing.h"
#include "tests/rigs/test_card.h"

namespace molus {
namespace {

class TheWindowOnAMessyGame : public testing::Test {
protected:
    /// Each of the three has made a move, so the referee knows where they sit.
    TheWindowOnAMessyGame() { script_.add(Colour::red, {1, 0}).add(Colour::green, {0, 1}).add(Colour::blue, {-1, 0}); }

    std::string film() { return filmed(script_.moments(), window_.home() / "messy.mkv"); }

    void watch(const std::string& film) {
        window_.launch({film, "--game", window_.home().write("game.json", game_file_for({"Ala", "Bob", "Cat"}))});
    }

    std::string look_at(const std::string& name) {
        std::string words = window_.read(name);
        inspect(window_, name);
        return words;
    }

    Driver window_;
    simulator::Script script_{setup_with({distant_card(), distant_card(), distant_card()}), film_location};
};

TEST_F(TheWindowOnAMessyGame, ShowsWhereEachSitsAndGivesAMoveToItsHandWithOnePress) {
    script_.by_hand_of(1).add(Colour::yellow, {0, -1}).wait(2);
    watch(film());
    EXPECT_EQ(look_at("attribution"), "I took that for Ala's move.");
    EXPECT_EQ(window_.read("turn"), "Bob's turn");
    EXPECT_EQ((std::set{window_.read("seat:0"), window_.read("seat:1"), window_.read("seat:2")}).size(), 3);
    window_.press("w");
    EXPECT_EQ(window_.read("turn"), "Cat's turn");
    EXPECT_FALSE(window_.shows("attribution"));
}

TEST_F(TheWindowOnAMessyGame, TellsOfASkippedTurnInOneSentenceAndTakesItBackWithOnePress) {
    script_.skip_turn().add(Colour::yellow, {0, -1}).add(Colour::red, {2, 0}).wait(2);
    watch(film());
    EXPECT_EQ(look_at("amendment"), "Ala missed a turn, and we play on.");
    EXPECT_EQ(window_.read("turn"), "Ala's turn");
    window_.press("u");
    EXPECT_EQ(window_.read("turn"), "Cat's turn");
    EXPECT_EQ(window_.read("left:red"), "4");
    EXPECT_FALSE(window_.shows("amendment"));
}

TEST_F(TheWindowOnAMessyGame, CallsAnAccidentNobodysFoul) {
    script_.scatter({{1, 0}, {0, 1}, {-1, 0}});
    watch(film());
    EXPECT_EQ(window_.read("accident"), "The stones were knocked. It is nobody's foul.");
    EXPECT_FALSE(window_.shows("foul"));
    EXPECT_EQ(window_.read("turn"), "Ala's turn") << "once the stones are back";
    EXPECT_EQ(window_.read("moments"), "3");
}

TEST_F(TheWindowOnAMessyGame, AsksOnceWhichFigureLiesThereWhenTheSeatsRunAnticlockwise) {
    script_.wait(2);
    watch(run_ffmpeg(film(), "-vf hflip -c:v mpeg4 -q:v 2", window_.home() / "mirrored.mkv"));
    EXPECT_EQ(look_at("mirror_question"), "Which one lies on your table?");
    window_.click("not_mirrored");
    window_.wait_until("the film's end", [&] { return window_.read("state") == "The film has ended"; });
    EXPECT_FALSE(window_.shows("mirror_question"));
    EXPECT_EQ(window_.read("moments"), "3");
}

TEST(TheWindowInNightMode, SaysWhatToChangeAndNeverThatItIsWatching) {
    Driver window;
    const std::string demo = MOLUS_SOURCE_DIR "/datasets/demo/demo";
    const std::string grey =
        run_ffmpeg(demo + ".mp4", "-vf fps=3,hue=s=0 -c:v mpeg4 -q:v 2", window.home() / "grey.mkv");
    window.launch({grey, "--game", demo + ".game.json"});
    window.wait_until("the advice", [&] {
        EXPECT_NE(window.read("state"), "Watching");
        return window.read("detail").find("night mode") != std::string::npos;
    });
    EXPECT_EQ(window.read("state"), "Can't see the table");
}

}  // namespace
}  // namespace molus
