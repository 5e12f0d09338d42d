#include "vision/pictures/banding.h"

#include <gtest/gtest.h>

#include <functional>
#include <opencv2/core.hpp>

namespace molus {
namespace {

/// Five seconds of a noisy table, whose brightness at each spot and time is multiplied by `light`.
bool sees_bands_under(const std::function<double(int x, int y, double time)>& light) {
    BandingMeter meter;
    cv::RNG noise(1);
    bool seen = false;
    for (int frame = 0; frame < 50; ++frame) {
        cv::Mat3b picture(54, 96);
        for (int y = 0; y < picture.rows; ++y) {
            for (int x = 0; x < picture.cols; ++x) {
                picture(y, x) =
                    cv::Vec3b::all(cv::saturate_cast<uchar>(130 * light(x, y, frame * 0.1) + noise.gaussian(2)));
            }
        }
        meter.add(picture, Seconds(frame * 0.1));
        seen = seen || meter.sees_bands();
    }
    return seen;
}

double wave(double turns) {
    return std::sin(2 * CV_PI * turns);
}

TEST(Bands, AreSeenWhetherTheyRollFastOrCreep) {
    EXPECT_TRUE(sees_bands_under([](int, int y, double time) { return 1 + 0.05 * wave(y / 18.0 + 3.3 * time); }));
    EXPECT_TRUE(sees_bands_under([](int, int y, double time) { return 1 + 0.05 * wave(y / 18.0 + 0.1 * time); }));
}

TEST(Bands, AreNotSeenInAStripedClothAChangeOfExposureOrAnArm) {
    EXPECT_FALSE(sees_bands_under([](int, int y, double) { return 1 + 0.3 * wave(y / 18.0); }));
    EXPECT_FALSE(sees_bands_under([](int, int, double time) { return 1 + 0.2 * wave(time); }));
    EXPECT_FALSE(
        sees_bands_under([](int x, int y, double time) { return x < 60 && std::abs(y - 10 * time) < 8 ? 0.5 : 1; }));
}

}  // namespace
}  // namespace molus
