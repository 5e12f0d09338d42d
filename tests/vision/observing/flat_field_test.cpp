#include "vision/observing/flat_field.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

class ALamp : public testing::Test {
protected:
    ALamp() { cv::RNG(1).fill(table, cv::RNG::UNIFORM, 90, 170); }

    static cv::Mat3b banded(const cv::Mat3b& picture) {
        cv::Mat3b lit = picture.clone();
        for (int y = 0; y < lit.rows; ++y) {
            lit.row(y) *= 1 + 0.25 * std::sin(y / 5.0);
        }
        return lit;
    }

    /// In levels.
    static double mean_difference(const cv::Mat& a, const cv::Mat& b) {
        return cv::norm(a, b, cv::NORM_L1) / static_cast<double>(3 * a.total());
    }

    cv::Mat3b table = cv::Mat3b(126, 224);
    cv::Mat1b cover = cv::Mat1b::zeros(126, 224);
};

TEST_F(ALamp, LeavesNoBandsAcrossOrDownThePicture) {
    const cv::Mat3b frame = banded(table);
    EXPECT_GT(mean_difference(frame, table), 15);
    EXPECT_LT(mean_difference(FlatField(frame, table, cover).applied_to(frame), table), 4);
    const cv::Mat3b upright = frame.t();
    EXPECT_LT(mean_difference(FlatField(upright, table.t(), cover.t()).applied_to(upright), table.t()), 4);
}

TEST_F(ALamp, LosesItsBandsAndNotTheArmThatLiesAlongThem) {
    const cv::Rect arm(0, 50, 150, 25);
    cv::Mat3b with_arm = table.clone();
    with_arm(arm) = cv::Vec3b::all(95);
    cover(arm) = 255;
    const cv::Mat3b frame = banded(with_arm);
    EXPECT_LT(mean_difference(FlatField(frame, table, cover).applied_to(frame), with_arm), 4);
}

TEST_F(ALamp, LosesBandsThatWereOnceTakenForCovers) {
    cover.rowRange(20, 100) = 255;
    const cv::Mat3b frame = banded(table);
    EXPECT_LT(mean_difference(FlatField(frame, table, cover).applied_to(frame), table), 4);
}

TEST_F(ALamp, ThatOnlyThrowsAShadowIsLeftAlone) {
    cv::Mat3b frame = table.clone();
    frame.colRange(60, 120) *= 0.6;
    EXPECT_EQ(FlatField(frame, table, cover).applied_to(frame).data, frame.data);
}

}  // namespace
}  // namespace molus
