#include "vision/detection/detector.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "datasets/simulator/film.h"

namespace molus {
namespace {

using simulator::Location;
using simulator::Make;
using simulator::Moment;
using simulator::Pattern;

/// The diamond, first, in the middle of a block of stones that nearly touch.
Moment block_of_stones(int reach) {
    const std::array colours{Colour::red, Colour::green, Colour::blue, Colour::yellow};
    Moment moment{.stones = {{Colour::diamond}}, .hands = {std::nullopt, std::nullopt}};
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (x != 0 || y != 0) {
                const simulator::Vec at{2.15F * static_cast<float>(x), 2.15F * static_cast<float>(y), 0};
                moment.stones.push_back({colours.at(moment.stones.size() % 4), at});
            }
        }
    }
    return moment;
}

cv::Mat picture_of(const Location& location, const Moment& moment) {
    cv::Mat picture;
    simulator::film(location, {moment}, [&](const cv::Mat& frame, double) { picture = frame; });
    return picture;
}

Pixel pixel_of(const Location& location, simulator::Vec at) {
    return simulator::View(location.aim).project(at + simulator::Vec{0, 0, 0.5F});
}

void expect_the_stones_of(const Moment& moment, const Location& location, const Detection& detection,
                          std::size_t most_invented = 0) {
    const std::vector<Stone> stones = sure_stones(detection.stones);
    EXPECT_LE(stones.size(), moment.stones.size() + most_invented);
    for (const simulator::LaidStone& laid : moment.stones) {
        const auto found = std::ranges::find_if(stones, [&](const Stone& stone) {
            return cv::norm(stone.centre - pixel_of(location, laid.at)) < 0.5 * location.aim.radius;
        });
        ASSERT_NE(found, stones.end()) << to_text(laid.colour) << " at " << pixel_of(location, laid.at);
        EXPECT_EQ(found->colourless > 0.5F, laid.colour == Colour::diamond) << found->centre;
    }
    EXPECT_NEAR(detection.radius / location.aim.radius, 1, 0.15);
}

void expect_a_right_survey(const Location& location, int reach = 2) {
    const Moment moment = block_of_stones(reach);
    expect_the_stones_of(moment, location, Detector().survey(picture_of(location, moment)));
}

TEST(Detector, FindsTouchingStonesOfEveryMakeAndNotTheDotsOnCards) {
    for (const Make make :
         {Make::glass, Make::frosted, Make::lustre, Make::sweet, Make::button, Make::gem, Make::chunk}) {
        SCOPED_TRACE(static_cast<int>(make));
        expect_a_right_survey(
            {.seed = 7 + static_cast<std::uint64_t>(make), .make = make, .cut_diamond = make == Make::sweet});
    }
}

TEST(Detector, FindsStonesOnBusyTables) {
    for (const Pattern pattern : {Pattern::marble, Pattern::granite, Pattern::gingham, Pattern::dots}) {
        SCOPED_TRACE(static_cast<int>(pattern));
        expect_a_right_survey({.seed = 20 + static_cast<std::uint64_t>(pattern), .pattern = pattern});
    }
}

TEST(Detector, FindsStonesOnARuledBoardAndAtWorstTwoOutlinedDotsOfACard) {
    const Location location{.seed = 29, .pattern = Pattern::grid};
    const Detection detection = Detector().survey(picture_of(location, block_of_stones(2)));
    // In one picture they pass for flat counters. The next test has none beside the bare table.
    expect_the_stones_of(block_of_stones(2), location, detection, 2);
    const float edge_of_cards = pixel_of(location, {-13, 0, 0}).x;
    const auto is_off_cards = [&](const Stone& stone) { return stone.centre.x > edge_of_cards; };
    EXPECT_EQ(std::ranges::count_if(sure_stones(detection.stones), is_off_cards), block_of_stones(2).stones.size());
}

TEST(Detector, BesideTheBareTableOutlinedDotsOnACardAreNoStones) {
    const Location location{.seed = 29, .pattern = Pattern::grid};
    const Detection detection = Detector().survey(picture_of(location, block_of_stones(2)), picture_of(location, {}));
    expect_the_stones_of(block_of_stones(2), location, detection);
}

TEST(Detector, AStoneThatWasTakenAwayIsNoClearStone) {
    const Location location{.seed = 7};
    const cv::Mat before = picture_of(location, block_of_stones(0));
    const Stone gone = Detector().examine({picture_of(location, {}), before, before}, pixel_of(location, {}), 11);
    EXPECT_LT(gone.confidence, faint_stone);
    EXPECT_GT(gone.replaced, 0.5F);
}

TEST(Detector, ASurveyScoresAsALookAtTheWholePictureDoes) {
    const cv::Mat picture = picture_of({.seed = 7, .pattern = Pattern::dots}, block_of_stones(1));
    const Detection surveyed = Detector().survey(picture);
    const Detection looked = Detector().look(Comparison(picture), {{}, picture.size()}, surveyed.radius);
    ASSERT_GE(surveyed.stones.size(), 9);
    EXPECT_TRUE(std::ranges::equal(sure_stones(surveyed.stones), sure_stones(looked.stones), {}, &Stone::confidence,
                                   &Stone::confidence));
}

TEST(Detector, BesideTheBareTableASurveyScoresEachStoneByALooksProbabilityThatItArrived) {
    const Location location{.seed = 7, .pattern = Pattern::dots};
    const cv::Mat picture = picture_of(location, block_of_stones(1));
    const cv::Mat bare = picture_of(location, {});
    const Detection surveyed = Detector().survey(picture, bare);
    const Detection looked = Detector().look({picture, bare, bare}, {{}, picture.size()}, surveyed.radius);
    ASSERT_GE(surveyed.stones.size(), 9);
    for (const Stone& stone : surveyed.stones) {
        const auto same = std::ranges::find(looked.stones, stone.centre, &Stone::centre);
        ASSERT_NE(same, looked.stones.end());
        EXPECT_EQ(stone.confidence, same->arrived);
    }
}

TEST(Detector, FindsStonesOfAMakeAndOnATableThatItWasNeverTrainedOn) {
    expect_a_right_survey({.seed = 3, .pattern = Pattern::terrazzo, .make = Make::swirled});
}

TEST(Detector, FindsTheScaleFromSixteenToTwoHundredPixelsAcross) {
    for (const float radius : {8.F, 19.F, 45.F, 100.F}) {
        SCOPED_TRACE(radius);
        expect_a_right_survey({.seed = 7, .aim = {.size = {800, 700}, .radius = radius}}, 1);
    }
}

TEST(Detector, FindsALoneDiamondSmoothOrCut) {
    expect_a_right_survey({.seed = 7}, 0);
    expect_a_right_survey({.seed = 8, .pattern = Pattern::plain, .cut_diamond = true}, 0);
}

TEST(Detector, TellsTheSquashOfASteepView) {
    const Location location{.seed = 7, .aim = {.radius = 14, .tilt = 55, .roll = 30}};
    const Moment moment = block_of_stones(2);
    const Detection detection = Detector().survey(picture_of(location, moment));
    const auto found = static_cast<int>(sure_stones(detection.stones).size());
    EXPECT_NEAR(found, 24, 1) << "stones this close hide parts of each other, and one or two may be lost";
    cv::Point2f sum;
    for (const Stone& stone : sure_stones(detection.stones)) {
        sum += cv::Point2f(stone.squash.along_x, stone.squash.along_diagonal);
    }
    const Squash truth = simulator::View(location.aim).squash({});
    EXPECT_LT(cv::norm(sum / found - cv::Point2f(truth.along_x, truth.along_diagonal)), 0.2);
}

TEST(Detector, AStonesTintHardlyChangesWithTheLamp) {
    const Location location{.seed = 7};
    Moment moment{.stones = {{Colour::blue}}};
    const auto tint = [&] {
        return Detector().examine(Comparison(picture_of(location, moment)), pixel_of(location, {}), 11).tint;
    };
    const Srgb by_day = tint();
    moment.conditions.other_lamp = true;
    for (const Srgb seen : {by_day, tint()}) {
        EXPECT_GT(seen.blue, seen.green + 0.1F);
        EXPECT_GT(seen.green, seen.red + 0.05F);
    }
}

TEST(Detector, ALookGivesTheStonesOfItsAreaInThePixelsOfThePicture) {
    const Location location{.seed = 7};
    Moment moment = block_of_stones(1);
    moment.stones.push_back({Colour::red, {15, 0, 0}});
    const Detection detection = Detector().look(Comparison(picture_of(location, moment)), {250, 110, 141, 133}, 11);
    expect_the_stones_of(block_of_stones(1), location, detection);
}

TEST(Detector, MarksAHandAndNotTheTableOrTheCards) {
    const Location location{.seed = 7};
    Moment moment = block_of_stones(1);
    Detector detector;
    const cv::Mat3b settled = make_thumbnail(picture_of(location, moment));
    EXPECT_LT(cv::countNonZero(detector.segment(settled, settled).cover > 0), settled.total() / 200);
    moment.hands[0] = simulator::Reach{{8, 4, 1}, simulator::pi / 2};
    const CoverMap cover =
        cover_map_of(detector.segment(make_thumbnail(picture_of(location, moment)), settled).cover, location.aim.size);
    EXPECT_GT(cover.at(pixel_of(location, {9, -3, 4})), 0.8F);
    EXPECT_LT(cover.at(pixel_of(location, {-3, 0, 0})), 0.2F);
    EXPECT_EQ(cover.at({-5, 20}), 0);
}

TEST(Detector, FaintClearMarksAllOverTheTableDoNotCountAgainstAWhiteStone) {
    const auto confidence_among = [](float colourless) {
        const Srgb white{0.9F, 0.9F, 0.9F};
        std::vector<Stone> stones{{.centre = {0, 0}, .radius = 14, .confidence = 0.95F, .tint = white}};
        for (int mark = 1; mark <= 20; ++mark) {
            stones.push_back({.centre = Pixel(200 + 50 * mark, 0), .radius = 14, .confidence = 0.1F});
            stones.back().tint = white;
            stones.back().colourless = colourless;
        }
        calibrate(stones);
        return stones[0].confidence;
    };
    EXPECT_GT(confidence_among(1), sure_stone);
    EXPECT_LT(confidence_among(0), faint_stone);
}

TEST(Detector, BlankAndTinyPicturesAndAreasOutsideThePictureHoldNothing) {
    Detector detector;
    for (const cv::Size size : {cv::Size(640, 480), cv::Size(1, 1), cv::Size(3000, 2), cv::Size()}) {
        const cv::Mat blank(size, CV_8UC3, cv::Scalar::all(128));
        EXPECT_TRUE(detector.survey(blank).stones.empty());
        EXPECT_TRUE(detector.look(Comparison(blank), {-10, -10, 50, 50}, 12).stones.empty());
        EXPECT_TRUE(detector.look(Comparison(blank), {5000, 0, 50, 50}, 0).stones.empty());
        EXPECT_LT(detector.examine(Comparison(blank), {-500, 3}, 12).confidence, faint_stone);
        EXPECT_LT(detector.survey(blank).cover.at({}), 0.5F);
    }
}

}  // namespace
}  // namespace molus
