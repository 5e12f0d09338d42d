#include "ui/window/table/framing.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

Reading reading_of_stones_at(std::initializer_list<Pixel> centres) {
    Reading reading;
    for (const Pixel centre : centres) {
        reading.stones.push_back({.stone = {centre, 15, 1}, .cell = Cell{}});
    }
    return reading;
}

}  // namespace

TEST(ThePictureOfTheTable, HoldsStillForOneMoreStoneAndFollowsAKnock) {
    Framing framing;
    const cv::Rect2f first = framing.follow(reading_of_stones_at({{600, 300}}));
    EXPECT_EQ(framing.follow(reading_of_stones_at({{600, 300}, {635, 300}})), first);
    EXPECT_EQ(framing.follow({}), first);
    EXPECT_TRUE(framing.follow(reading_of_stones_at({{900, 500}})).contains({900, 500}));
}

TEST(ThePictureOfTheTable, ZoomedAndTurnedAnyWayShowsTheStonesAndMapsClicksBack) {
    const cv::Size size(1280, 720);
    const Box box{10, 100, 900, 500};
    const cv::Rect2f part(1000, 30, 260, 200);
    for (int turns = 0; turns < 4; ++turns) {
        const Placement placement(size, room_to_zoom(size, part, box, turns), turns);
        EXPECT_GT(placement.units_per_pixel(), Placement(size, box, turns).units_per_pixel() * 1.5F);
        for (const Pixel corner : {part.tl(), part.br()}) {
            EXPECT_TRUE(box.inset(-1).holds(placement.point_of(corner))) << turns;
            EXPECT_LT(cv::norm(placement.pixel_of(placement.point_of(corner)) - corner), 0.01);
        }
    }
}

}  // namespace molus
