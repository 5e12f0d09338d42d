#include "vision/detection/shrinking.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

TEST(AThumbnail, IsLikeTheMeanOfEachAreaAtAnySizeAndOfAPartOfAPicture) {
    cv::Mat3b coarse(12, 20);
    cv::RNG(1).fill(coarse, cv::RNG::UNIFORM, 0, 256);
    for (const cv::Size size : {cv::Size(1920, 1080), {480, 641}, {321, 240}}) {
        cv::Mat3b whole;
        cv::resize(coarse, whole, size + cv::Size(9, 9));
        const cv::Mat3b picture = whole({{4, 4}, size});
        const cv::Mat3b thumbnail = make_thumbnail(picture);
        cv::Mat3b mean;
        cv::resize(picture, mean, thumbnail.size(), 0, 0, cv::INTER_AREA);
        EXPECT_LE(std::min(thumbnail.cols, thumbnail.rows), 128) << size;
        EXPECT_LE(cv::norm(thumbnail, mean, cv::NORM_INF), 5) << size;
    }
}

}  // namespace
}  // namespace molus
