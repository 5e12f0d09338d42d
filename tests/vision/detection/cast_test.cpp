#include "vision/detection/cast.h"

#include <gtest/gtest.h>

#include <array>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

/// Of a yellow stone and a clear one in the picture's corner, on a brown table.
std::array<Cast, 2> casts_under(const cv::Scalar& lamp, bool with_arm) {
    cv::Mat3b picture(120, 200, cv::Vec3b(90, 130, 170));
    cv::circle(picture, {60, 60}, 12, {30, 170, 200}, cv::FILLED);
    cv::circle(picture, {3, 3}, 12, {70, 100, 130}, cv::FILLED);
    picture.colRange(with_arm ? 140 : 200, 200) = cv::Vec3b(200, 60, 30);
    cv::multiply(picture, lamp, picture);
    std::array stones{Stone{.centre = {60, 60}, .radius = 12}, Stone{.centre = {3, 3}, .radius = 12}};
    measure_casts(picture, stones);
    return {stones[0].cast, stones[1].cast};
}

TEST(ACast, IsNearNoughtForClearGlassAndOutlastsALampAndASleeve) {
    const auto [yellow, clear] = casts_under(cv::Scalar::all(1), false);
    EXPECT_LT(yellow.y, -1);
    EXPECT_LT(cv::norm(clear), 0.03);
    const auto [warm_yellow, warm_clear] = casts_under({0.7, 0.85, 1}, true);
    EXPECT_LT(cv::norm(warm_yellow - yellow), 0.1);
    EXPECT_LT(cv::norm(warm_clear - clear), 0.03);
}

}  // namespace
}  // namespace molus
