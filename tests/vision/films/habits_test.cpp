// One film for each habit of real players, and for each fault of a webcam.

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "datasets/simulator/mixed_game.h"
#include "refereeing.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

/// Three players have shown where they sit, and the first is to move.
///
///     * r r
///     b . .
simulator::Script after_a_round(const simulator::Location& location) {
    simulator::Script script(setup_with({distant_card(), distant_card(), distant_card()}), location);
    script.add(Colour::red, {1, 0}).add(Colour::blue, {0, 1}).add(Colour::red, {2, 0});
    return script;
}

std::string slip_in(const simulator::Location& location, simulator::Script script) {
    Tally tally;
    return referee_film(location, script.wait(1), tally);
}

TEST(Habits, TheArmsTellASwapOfTwoAlikeAParentsHelpAndASkippedTurn) {
    const simulator::Location location{.seed = 21};
    EXPECT_EQ(slip_in(location, after_a_round(location)
                                    .swap({1, 0}, {2, 0})
                                    .add(Colour::green, {1, 1})
                                    .by_hand_of(0)
                                    .add(Colour::yellow, {-1, 0})
                                    .add(Colour::green, {0, -1})
                                    .skip_turn()
                                    .add(Colour::blue, {2, 1})
                                    .add(Colour::yellow, {1, -1})),
              "");
}

TEST(Habits, AFoulIsCalledBesideARestingHandAndStandsWhenPlayGoesOn) {
    const simulator::Location location{.seed = 22, .pattern = simulator::Pattern::marble};
    EXPECT_EQ(slip_in(location, after_a_round(location)
                                    .rest_hand(1)
                                    .remove({2, 0})
                                    .put_right()
                                    .rest_hand(std::nullopt)
                                    .add(Colour::green, {-1, -1})
                                    .play_on()
                                    .add(Colour::yellow, {1, 1})
                                    .add(Colour::blue, {-2, -1})),
              "");
}

TEST(Habits, ASleeveAndAPushAreNobodysFoulAndNobodysMove) {
    const simulator::Location location{.seed = 23, .pattern = simulator::Pattern::weave};
    simulator::Script script = after_a_round(location);
    script.scatter({{1, 0}, {2, 0}})
        .add(Colour::green, {1, 1})
        .push({-2, 1, 0}, 10)
        .add(Colour::yellow, {-1, 0})
        .wait(1);
    EXPECT_EQ(told_of(location, script, [](Frame&) {}), lines_of(script.events(), 0));
}

TEST(Habits, ASlideAFumbleAndAMoveUnderAHeadAreOneMoveEach) {
    const simulator::Location location{.seed = 24};
    EXPECT_EQ(slip_in(location, after_a_round(location)
                                    .add_by_sliding(Colour::green, {1, 1}, {2, 1})
                                    .add_after_fumbling(Colour::yellow, {-1, 0})
                                    .add_under_head(Colour::blue, {1, -1})),
              "");
}

TEST(Habits, StonesMayLieWideApartBeforeASteepCamera) {
    const simulator::Location location{
        .seed = 25, .aim = {.size = {640, 360}, .radius = 11, .tilt = 50, .distance = 75}, .pitch = 4.4F};
    EXPECT_EQ(slip_in(location, after_a_round(location)), "");
}

class WebcamFaults : public testing::TestWithParam<simulator::Fault> {};

TEST_P(WebcamFaults, AreNoHandsAndHideNoMove) {
    const simulator::Location location{.seed = 26, .fault = GetParam(), .noise = 2};
    EXPECT_EQ(slip_in(location, after_a_round(location).swap({0, 0}, {1, 0})), "");
}

INSTANTIATE_TEST_SUITE_P(Each, WebcamFaults,
                         testing::Values(simulator::Fault::bands, simulator::Fault::wobble, simulator::Fault::hunting,
                                         simulator::Fault::window_shadow, simulator::Fault::screen_light));

TEST(Habits, AHandThatWaitsByItsStoneIsStillThereWhenTheCameraHasZoomedFar) {
    const simulator::Location location{.seed = 28, .motion = simulator::Motion::zooming};
    simulator::Script script = after_a_round(location);
    for (int times = 0; times < 3; ++times) {
        script.think_with_stone({1, 0}, 6);
    }
    EXPECT_EQ(slip_in(location, script), "");
}

TEST(NightMode, IsToldAndNeverPassesForWatching) {
    const simulator::Location location{.seed = 27};
    const simulator::Script script(setup_with({distant_card(), distant_card()}), location);
    Referee referee(Game(script.game().setup()));
    simulator::film(location, script.moments(), [&](const cv::Mat& picture, double time) {
        cv::Mat grey;
        cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
        cv::cvtColor(grey, grey, cv::COLOR_GRAY2BGR);
        referee.watch({grey, Seconds(time)});
        EXPECT_EQ(referee.status().attention, Attention::blind);
    });
    EXPECT_EQ(referee.status().hindrance, Hindrance::no_colour);
}

/// Any stones, cloth and camera, with three habits. Slips that heal are measured by datasets/score.py.
class MixedFilms : public testing::TestWithParam<int> {};

TEST_P(MixedFilms, AreRefereedWithoutASlip) {
    const simulator::MixedGame game = simulator::mixed_game(GetParam());
    EXPECT_EQ(slip_in(game.location, game.script), "") << testing::PrintToString(game.happens);
}

INSTANTIATE_TEST_SUITE_P(Seeds, MixedFilms, testing::Range(0, 6));
INSTANTIATE_TEST_SUITE_P(TwoStonesUnderMergedArms, MixedFilms, testing::Values(80037));
INSTANTIATE_TEST_SUITE_P(TheCameraTurnsOverWhileAPlayerThinks, MixedFilms, testing::Values(90151));
INSTANTIATE_TEST_SUITE_P(AHalfMendedSwapBesideARestingHand, MixedFilms, testing::Values(90010));

}  // namespace
}  // namespace molus
