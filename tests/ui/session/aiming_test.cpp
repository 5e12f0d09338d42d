#include "ui/session/aiming.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

TEST(AdviceOnAiming, ThatIsNotFollowedIsRepeatedEverMoreRarely) {
    const cv::Mat dark(360, 640, CV_8UC3, cv::Scalar::all(4));
    Aiming aiming;
    aiming.consider({dark}, Options().colours);
    std::vector<int> spoken_at;
    for (int second = 0; second < 400; ++second) {
        if (!aiming.advice_to_speak(Seconds(second)).empty()) {
            spoken_at.push_back(second);
        }
    }
    EXPECT_EQ(spoken_at, (std::vector{1, 46, 136, 316}));
}

TEST(AdviceOnAiming, AWarningThatLastsDoesNotSilenceTheNextStep) {
    Aiming aiming;
    aiming.consider({cv::Mat(360, 640, CV_8UC3, cv::Scalar::all(4))}, Options().colours);
    EXPECT_EQ(aiming.advice_to_speak(Seconds(1)), (std::vector{Advice::too_dark, Advice::lay_diamond}));
}

}  // namespace
}  // namespace molus
