// What only a comparison with the bare table can tell, and cameras that don't stand still.

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "refereeing.h"
#include "tests/support/sample_games.h"
#include "vision/observing/observer.h"

namespace molus {
namespace {

simulator::Script three_moves_at(const simulator::Location& location) {
    simulator::Script script(setup_with({distant_card(), distant_card()}), location);
    script.add(Colour::red, {1, 0}).add(Colour::yellow, {0, 1}).swap({0, 0}, {0, 1});
    return script;
}

void expect_no_slip(
    const simulator::Location& location, simulator::Script script, const Spoil& spoil = [](Frame&) {}) {
    EXPECT_EQ(told_of(location, script.wait(3), spoil), lines_of(script.events(), 0));
}

TEST(Comparing, AWaxyStoneWithNoGlintIsTheDiamondIfItIsLaidAlone) {
    const simulator::Location location{
        .seed = 31, .pattern = simulator::Pattern::plain, .make = simulator::Make::gum, .diamond_laid = true};
    expect_no_slip(location, three_moves_at(location));
}

TEST(Comparing, PrintedDotsAndABowlAreNoStones) {
    const simulator::Location location{
        .seed = 32, .pattern = simulator::Pattern::dots, .diamond_laid = true, .bowl = true};
    expect_no_slip(location, three_moves_at(location));
}

TEST(Comparing, GemsOnACardAreNoStonesHeldOverTheFigureOrLaidBesideIt) {
    const simulator::Location location{.seed = 33};
    expect_no_slip(location, three_moves_at(location)
                                 .show_card(3, false)
                                 .add(Colour::blue, {1, 1})
                                 .show_card(1, true)
                                 .add(Colour::green, {-1, 0}));
}

TEST(Comparing, TwoFilmsThatDifferOnlyInACardsPrintGiveTheSamePicturesAndEvents) {
    struct Shown {
        std::vector<cv::Mat> raw, pictures, off_rims;
        std::vector<Event> events;
    };
    const auto shown_with = [](int print) {
        const simulator::Location location{.seed = 33, .card_print = print};
        simulator::Script script = three_moves_at(location);
        script.show_card(2, false).add(Colour::blue, {1, 1}).show_card(1, true).add(Colour::green, {-1, 0});
        Referee referee(Game(script.game().setup()));
        Shown shown;
        simulator::film(location, script.moments(), [&](const cv::Mat& picture, double time) {
            std::ranges::move(referee.watch({picture, Seconds(time)}), std::back_inserter(shown.events));
            shown.raw.push_back(picture);
            shown.pictures.push_back(referee.status().table);
            // A stone may be measured a fraction of a pixel elsewhere, which shows where it fades into the table.
            cv::Mat& off_rims = shown.off_rims.emplace_back(picture.size(), CV_8UC1, cv::Scalar(255));
            for (const ReadStone& read : referee.status().reading.stones) {
                if (read.cell) {
                    cv::circle(off_rims, read.stone.centre, cvRound(1.3 * read.stone.radius), 0, 7);
                }
            }
        });
        return shown;
    };
    const Shown one = shown_with(1);
    const Shown other = shown_with(2);
    EXPECT_EQ(one.events.size(), 5);
    EXPECT_EQ(lines_of(one.events, 0), lines_of(other.events, 0));
    EXPECT_GT(cv::norm(one.raw.back(), other.raw.back(), cv::NORM_INF), 100);
    for (std::size_t frame = 0; frame < one.pictures.size(); ++frame) {
        ASSERT_LE(cv::norm(one.pictures[frame], other.pictures[frame], cv::NORM_INF, one.off_rims[frame]), 4) << frame;
    }
}

/// Keeps only the frames in this share of each second.
Spoil running_for(double share) {
    return [=](Frame& frame) {
        if (std::fmod(frame.time.count() + 0.01, 1) > share) {
            frame.picture.release();
        }
    };
}

TEST(Comparing, AProcessThatRunsForAFifthOfEachSecondKeepsUp) {
    const simulator::Location location{.seed = 34};
    expect_no_slip(location, three_moves_at(location).remove({1, 0}).wait(2).put_right().wait(2), running_for(0.2));
}

TEST(Comparing, AWinIsToldAtOneOrTwoPicturesASecond) {
    const simulator::Location location{.seed = 34};
    simulator::Script script(setup_with({drawn_card("XXX"), distant_card()}), location);
    script.add(Colour::red, {1, 0}).add(Colour::yellow, {0, 1}).add(Colour::blue, {-1, 0});
    ASSERT_EQ(script.events().back().kind, Event::Kind::win);
    expect_no_slip(location, script, running_for(0.1));
    expect_no_slip(location, script, running_for(0.2));
}

/// Multiplies blue, green and red from this time on.
Spoil relit_from(double time, const cv::Scalar& gains) {
    return [=](Frame& frame) {
        if (frame.time.count() >= time) {
            frame.picture = frame.picture.mul(gains);
        }
    };
}

TEST(Comparing, AHandThatHoldsAStoneStaysInViewWhenAScreenChangesTheLight) {
    const simulator::Location location{.seed = 35, .pattern = simulator::Pattern::plain};
    simulator::Script script = three_moves_at(location);
    const double lifted = script.cues().back().time + 3;
    expect_no_slip(location, script.think_with_stone({1, 0}, 7).add(Colour::blue, {1, 1}),
                   relit_from(lifted, {0.72, 0.75, 1.05}));
}

TEST(Comparing, TheGameGoesOnInALightThatHasDroppedToAFifthForGood) {
    const simulator::Location location{.seed = 35, .pattern = simulator::Pattern::plain};
    simulator::Script script = three_moves_at(location);
    const double dimmed = script.cues().back().time + 1.5;
    expect_no_slip(location, script.wait(8).add(Colour::blue, {1, 1}), relit_from(dimmed, cv::Scalar::all(0.22)));
}

TEST(Comparing, AStoneThatIsAddedJustAfterTheLightHasDroppedIsTold) {
    const simulator::Location location{.seed = 35, .pattern = simulator::Pattern::plain};
    simulator::Script script = three_moves_at(location);
    const double dimmed = script.cues().back().time + 1.5;
    expect_no_slip(location, script.wait(1).add(Colour::blue, {1, 1}).wait(4).add(Colour::green, {-1, 0}),
                   relit_from(dimmed, cv::Scalar::all(0.22)));
}

TEST(Comparing, ALidThatLiesOverMostOfThePictureDoesNotBecomeTheTable) {
    const simulator::Location location{.seed = 35, .pattern = simulator::Pattern::plain};
    simulator::Script script = three_moves_at(location);
    const double laid = script.cues().back().time + 1.5;
    Referee referee(Game(script.game().setup()));
    simulator::film(location, script.wait(9).moments(), [&](const cv::Mat& picture, double time) {
        const cv::Mat shown = picture.clone();
        const double share = std::clamp((time - laid) / 2, 0.0, 1.0);  // Of the way in.
        cv::circle(shown, {picture.cols / 2, cvRound(picture.rows * (share - 0.61))}, cvRound(picture.rows * 0.6),
                   {40, 90, 160}, cv::FILLED);
        std::ignore = referee.watch({shown, Seconds(time)});
        ASSERT_FALSE(referee.status().question) << time;
    });
    EXPECT_EQ(referee.status().hindrance, Hindrance::unsteady);
}

TEST(Comparing, AStoneThatLeavesThePictureAndComesBackWasNotRemoved) {
    const simulator::Location location{.seed = 33};
    simulator::Script script = three_moves_at(location);
    const double panned = script.cues().back().time + 1.5;
    expect_no_slip(location, script.wait(12).add(Colour::blue, {1, 1}), [&](Frame& frame) {
        // Out for 4 s, still for 2, and back for 4, as far as the middle of the figure.
        const double share = std::clamp((5 - std::abs(frame.time.count() - panned - 5)) / 4, 0.0, 1.0);
        const cv::Matx23d shift(1, 0, 0, 0, 1, share * frame.picture.rows / 2);
        cv::Mat moved;
        cv::warpAffine(frame.picture, moved, shift, frame.picture.size(), cv::INTER_LINEAR, cv::BORDER_REFLECT);
        frame.picture = moved;
    });
}

TEST(Comparing, ALightThatComesBackToAnUnchangedTableChangesNoStone) {
    const simulator::Location location{.seed = 35, .pattern = simulator::Pattern::dots};
    simulator::Script script(setup_with({distant_card(), distant_card()}), location);
    cv::Mat lit;
    simulator::film(location, script.wait(0.2F).moments(),
                    [&](const cv::Mat& picture, double /*time*/) { lit = picture.clone(); });
    const cv::Mat dark = lit * 0.2;
    Observer observer(script.game().setup().options.colours);
    Focus focus;
    for (int tenth = 0; tenth < 60; ++tenth) {
        const bool is_out = tenth >= 10 && tenth < 30;
        const Observation seen = observer.observe({is_out ? dark : lit, Seconds(tenth / 10.0)}, focus);
        ASSERT_EQ(seen.hindrance.has_value(), is_out) << tenth;
        ASSERT_LT(cv::norm(observer.table().settled, lit, cv::NORM_INF), 3) << tenth;
        for (const Spot& spot : seen.spots) {
            const bool was_sure = focus.holds(spot);
            ASSERT_TRUE(!was_sure || (spot.is_sure() && !spot.hidden)) << tenth;
            if (tenth == 0 && spot.is_sure()) {
                focus.figure.push_back({spot.centre, spot.id});
            }
        }
    }
    EXPECT_FALSE(focus.figure.empty());
}

class CameraMotions : public testing::TestWithParam<simulator::Motion> {};

TEST_P(CameraMotions, AreNoHandsAndHideNoMove) {
    const simulator::Location location{.seed = 35, .pattern = simulator::Pattern::gingham, .motion = GetParam()};
    simulator::Script script = three_moves_at(location);
    for (const Cell cell : {Cell{-1, 0}, Cell{0, -1}, Cell{1, 1}, Cell{-1, 1}, Cell{2, 0}}) {
        script.wait(1).add(cell.x < 1 ? Colour::blue : Colour::green, cell);
    }
    expect_no_slip(location, script);
}

INSTANTIATE_TEST_SUITE_P(Each, CameraMotions,
                         testing::Values(simulator::Motion::hand_held, simulator::Motion::zooming,
                                         simulator::Motion::turned_over, simulator::Motion::snapshots));

}  // namespace
}  // namespace molus
