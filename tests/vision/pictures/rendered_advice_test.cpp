#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "datasets/simulator/script.h"
#include "tests/support/sample_games.h"
#include "vision/pictures/advice.h"
#include "vision/scan.h"

namespace molus {
namespace {

/// The lone diamond and the pool, from the simulator.
cv::Mat rendered_opening(const simulator::Aim& aim) {
    const simulator::Location location{.aim = aim, .make = simulator::Make::opaque};
    simulator::Script script(setup_with({distant_card(), distant_card()}), location);
    cv::Mat picture;
    simulator::film(location, {script.wait(0.2F).moments().front()},
                    [&](const cv::Mat& frame, double /*seconds*/) { picture = frame.clone(); });
    return picture;
}

std::string_view first_advice_on(const cv::Mat& picture) {
    Detector detector;
    return to_text(advise(picture, scan(detector, picture, Options{}.colours)).front());
}

TEST(AimingAtARenderedTable, IsWellUntilTheLampOrTheFocusGoes) {
    const cv::Mat picture = rendered_opening(simulator::Location{}.aim);
    cv::Mat soft;
    cv::GaussianBlur(picture, soft, {}, 3);
    EXPECT_EQ(first_advice_on(picture), "all_is_well");
    EXPECT_EQ(first_advice_on(picture * 0.2), "too_dark");
    EXPECT_EQ(first_advice_on(soft), "out_of_focus");
}

TEST(AimingAtARenderedTable, FromFarOffIsTooFar) {
    EXPECT_EQ(first_advice_on(rendered_opening({.radius = 7, .tilt = 20, .distance = 110})), "too_far");
}

TEST(AimingAtARenderedTable, FromLowDownIsTooFlat) {
    EXPECT_EQ(first_advice_on(rendered_opening({.radius = 12, .tilt = 68, .distance = 70})), "too_flat");
}

}  // namespace
}  // namespace molus
