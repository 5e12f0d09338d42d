#include "vision/observing/relighting.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

/// A patterned cloth, on which a patch of stones has been laid.
class Relighting : public testing::Test {
protected:
    Relighting() {
        cv::RNG(1).fill(bare, cv::RNG::UNIFORM, 90, 170);
        kept(stones) = 255;
        cv::resize(kept, hidden, hidden.size(), 0, 0, cv::INTER_AREA);
    }

    /// In levels, of the table under the stones.
    [[nodiscard]] double error_in(const cv::Mat3b& lit) const {
        cv::Mat3b frame = lit.clone();
        frame(stones) = cv::Vec3b(0, 0, 255);
        const cv::Mat3b result = with_relit_parts(frame, older, kept, hidden, {bare.size(), hidden.size(), 8});
        EXPECT_EQ(cv::norm(result, frame, cv::NORM_INF, ~kept), 0);
        return cv::norm(result, lit, cv::NORM_L1, kept) / (3.0 * stones.area());
    }

    const cv::Rect stones{200, 100, 64, 48};
    cv::Mat3b bare = cv::Mat3b(252, 448);
    cv::Mat3b older = bare;
    cv::Mat1b kept = cv::Mat1b::zeros(bare.size());
    cv::Mat1b hidden = cv::Mat1b(126, 224);
};

TEST_F(Relighting, LeavesTheTableUnderTheStonesAloneInTheSameLight) {
    EXPECT_EQ(error_in(bare), 0);
}

TEST_F(Relighting, GivesItAColouredShadowThatHasFallenThere) {
    cv::Mat3b lit = bare.clone();
    cv::multiply(bare.colRange(120, 340), cv::Scalar(0.7, 0.55, 0.5), lit.colRange(120, 340));
    EXPECT_LT(error_in(lit), 3);
}

TEST_F(Relighting, TakesNoLightFromAStoneThatHasGoneFromBesideIt) {
    older = bare.clone();
    cv::circle(older, stones.tl() + cv::Point(-9, 24), 8, cv::Scalar(10, 10, 200), cv::FILLED);
    EXPECT_LT(error_in(bare), 1);
}

}  // namespace
}  // namespace molus
