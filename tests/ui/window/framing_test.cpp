#include "ui/window/table/framing.h"

#include <gtest/gtest.h>

#include "tests/support/drawn_figure.h"

namespace molus {
namespace {

Grid grid_about(Pixel diamond) {
    return {{40, 0, diamond.x, 0, 40, diamond.y, 0, 0, 1}};
}

}  // namespace

TEST(ThePictureOfTheTable, HoldsStillForOneMoreStoneAndFollowsAKnock) {
    Framing framing;
    const cv::Rect2f first = framing.follow(grid_about({600, 300}), drawn_figure({"*"}));
    EXPECT_EQ(framing.follow(grid_about({600, 300}), drawn_figure({"*r"})), first);
    EXPECT_EQ(framing.follow({}, drawn_figure({"*r"})), first);
    EXPECT_TRUE(framing.follow(grid_about({900, 500}), drawn_figure({"*r"})).contains(Pixel(900, 500)));
}

TEST(ThePictureOfTheTable, ClosesInOnAFoulAndOpensOutAgain) {
    Framing framing;
    const Grid grid = grid_about({600, 300});
    const Figure figure = drawn_figure({"*r", "gb"});
    const cv::Rect2f usual = framing.follow(grid, figure);
    const cv::Rect2f close = framing.follow(grid, figure, std::array{Cell{3, 0}}, true);
    EXPECT_LT(close.height, usual.height * 0.7F);
    for (const Cell cell : {Cell{0, 0}, Cell{1, 1}, Cell{3, 0}}) {
        EXPECT_TRUE(close.contains(grid.pixel_of(cell)));
    }
    EXPECT_EQ(framing.follow(grid, figure), usual);
}

TEST(ThePictureOfTheTable, GlidesUnlessAnimationIsOff) {
    const cv::Rect2f wide(0, 0, 400, 400);
    const cv::Rect2f close(100, 100, 200, 200);
    for (const bool animated : {true, false}) {
        Glide glide;
        Motion motion;
        const auto at = [&](double seconds, cv::Rect2f part) {
            motion.begin_frame(Motion::Time(Motion::Seconds(seconds)), animated);
            return glide.towards(part, motion).width;
        };
        EXPECT_EQ(at(10, wide), 400);
        EXPECT_EQ(at(11, close), animated ? 400 : 200);
        EXPECT_NEAR(at(11.3, close), animated ? 300 : 200, 1);
        EXPECT_EQ(at(12, close), 200);
    }
}

TEST(ThePictureOfTheTable, ZoomedAndTurnedAnyWayShowsTheStonesAndMapsClicksBack) {
    const cv::Size size(1280, 720);
    const Box box{10, 100, 900, 500};
    const cv::Rect2f part(1000, 30, 260, 200);
    for (int turns = 0; turns < 4; ++turns) {
        const Placement placement(size, room_to_zoom(size, part, box, 150, turns), turns);
        EXPECT_GT(placement.units_per_pixel(), Placement(size, box, turns).units_per_pixel() * 1.5F);
        for (const Pixel corner : {part.tl(), part.br()}) {
            EXPECT_TRUE(box.inset(-1).holds(placement.point_of(corner))) << turns;
            EXPECT_LT(cv::norm(placement.pixel_of(placement.point_of(corner)) - corner), 0.01);
        }
    }
}

}  // namespace molus
