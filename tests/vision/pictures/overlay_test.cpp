#include "vision/pictures/overlay.h"

#include <gtest/gtest.h>

#include "painted_table.h"

namespace molus {
namespace {

TEST(TheOverlay, RingsEachStoneInTheColourItWasReadAsAndLeavesThePictureAlone) {
    PaintedTable table;
    table.reading.stones.at(3).colour = Colour::red;
    const cv::Mat before = table.picture.clone();
    const cv::Vec3b ring = with_overlay(table.picture, table.reading).at<cv::Vec3b>(500, 218);
    EXPECT_GT(ring[2], 2 * ring[1]);
    EXPECT_EQ(cv::norm(table.picture, before, cv::NORM_INF), 0);
}

TEST(TheOverlay, TintsWhatIsCoveredEvenWhereTheCoverRunsOffThePicture) {
    PaintedTable table;
    table.reading.cover = {cv::Mat1f(4, 4, 1.0F), {1100, -50, 300, 300}};
    const cv::Mat3b shown = with_overlay(table.picture, table.reading);
    EXPECT_GT(cv::norm(shown(100, 1200), table.picture.at<cv::Vec3b>(100, 1200)), 50);
    EXPECT_EQ(shown(100, 1000), table.picture.at<cv::Vec3b>(100, 1000));
}

}  // namespace
}  // namespace molus
