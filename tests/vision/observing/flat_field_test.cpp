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

    cv::Mat corrected(const cv::Mat3b& frame) {
        field.fit(frame, table, cover, margin);
        return field.applied_to(frame);
    }

    /// In levels.
    static double mean_difference(const cv::Mat& a, const cv::Mat& b) {
        return cv::norm(a, b, cv::NORM_L1) / static_cast<double>(3 * a.total());
    }

    FlatField field;
    cv::Mat3b table = cv::Mat3b(126, 224);
    cv::Mat1b cover = cv::Mat1b::zeros(126, 224);
    cv::Mat1b margin = cover.clone();
};

TEST_F(ALamp, LeavesNoBandsAcrossOrDownThePicture) {
    const cv::Mat3b frame = banded(table);
    EXPECT_GT(mean_difference(frame, table), 15);
    EXPECT_LT(mean_difference(corrected(frame), table), 4);
    const cv::Mat3b upright = frame.t();
    table = table.t();
    cover = cover.t();
    margin = margin.t();
    EXPECT_LT(mean_difference(corrected(upright), table), 4);
}

TEST_F(ALamp, LosesItsBandsAndNotTheArmThatLiesAlongThem) {
    const cv::Rect arm(0, 50, 150, 25);
    cv::Mat3b with_arm = table.clone();
    with_arm(arm) = cv::Vec3b::all(95);
    cover(arm) = 255;
    const cv::Mat3b frame = banded(with_arm);
    EXPECT_LT(mean_difference(corrected(frame), with_arm), 4);
}

TEST_F(ALamp, LosesBandsThatWereOnceTakenForCovers) {
    cover.rowRange(20, 100) = 255;
    const cv::Mat3b frame = banded(table);
    EXPECT_LT(mean_difference(corrected(frame), table), 4);
}

TEST_F(ALamp, LosesItsBandsUnderTheShadowOfAnArm) {
    cv::Mat3b shaded = table.clone();
    for (int y = 10; y < 110; ++y) {
        shaded.row(y).colRange(0, 100) *= 1 - 0.4 * std::sin((y - 10) * CV_PI / 100);
    }
    EXPECT_LT(mean_difference(corrected(banded(shaded)), shaded), 4);
}

TEST_F(ALamp, LeavesNoSeamAtAMarginThatTheReferenceDoesNotReach) {
    table = cv::Vec3b::all(130);
    const cv::Mat3b frame = banded(table);
    constexpr int crest = 8;
    margin.rowRange(0, crest) = 255;
    frame.copyTo(table, margin);
    const cv::Mat flat = corrected(frame);
    EXPECT_LT(mean_difference(flat.row(crest - 1), flat.row(crest + 1)), 4);
}

TEST_F(ALamp, DoesNotHandASlopeOfTheReferenceOnToTheNext) {
    const cv::Mat3b even = table.clone();
    for (int y = 0; y < table.rows; ++y) {
        table.row(y) *= std::exp((y - 63) / 400.0);
    }
    const cv::Mat flat = corrected(banded(even));
    EXPECT_LT(mean_difference(flat, even), mean_difference(table, even) / 2);
}

TEST_F(ALamp, OfAnotherColourIsUndoneInAnyAreaOfALargerPicture) {
    const cv::Mat3b frame = banded(table.mul(cv::Scalar(0.7, 0.9, 1.15)));
    EXPECT_LT(mean_difference(corrected(frame), table), 4);
    cv::Mat3b large;
    cv::resize(frame, large, {}, 3, 3);
    const cv::Rect area(90, 140, 75, 60);
    EXPECT_EQ(mean_difference(field.applied_to(large, area), field.applied_to(large)(area)), 0);
}

TEST_F(ALamp, IsNotJudgedByWhatShowsBesideALargeCover) {
    cover.colRange(0, 150) = 255;
    const cv::Mat3b frame = table * 0.6;
    EXPECT_EQ(corrected(frame).data, frame.data);
}

TEST_F(ALamp, ThatIsDimmedIsAdoptedAndOneThatIsOutIsNot) {
    corrected(table * 0.8);
    EXPECT_FALSE(field.is_far_off());
    corrected(table * 0.5);
    EXPECT_TRUE(field.is_far_off());
    EXPECT_FALSE(field.is_dark());
    EXPECT_NEAR(field.adopt_light()[1], 0.5, 0.02);
    EXPECT_FALSE(field.is_far_off());
    corrected(table * 0.1);
    EXPECT_TRUE(field.is_dark());
}

TEST_F(ALamp, ThatOnlyThrowsAShadowIsLeftAlone) {
    cv::Mat3b frame = table.clone();
    frame.colRange(60, 120) *= 0.6;
    EXPECT_EQ(corrected(frame).data, frame.data);
}

}  // namespace
}  // namespace molus
