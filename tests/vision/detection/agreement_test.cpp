#include "vision/detection/agreement.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

Opinion opinion_at(Pixel centre, float radius, float is_stone = 6) {
    return {{centre, radius}, is_stone, -6};
}

TEST(Agreement, AFewSureStonesOutvoteMuchLukewarmClutter) {
    std::vector<Opinion> opinions(12, opinion_at({}, 9, 0.5F));
    opinions.insert(opinions.end(), 3, opinion_at({}, 30));
    EXPECT_NEAR(shared_radius(opinions).radius, 30, 0.5);
}

TEST(Agreement, NothingLikeAStoneGivesNoRadius) {
    EXPECT_EQ(shared_radius({}).radius, 0);
    EXPECT_EQ(shared_radius({opinion_at({}, 20, -5)}).radius, 0);
}

TEST(Agreement, StonesShrinkWithDistanceButANearOneOfAFarSizeIsDoubted) {
    std::vector<Opinion> opinions;
    opinions.reserve(13);
    for (int row = 0; row < 12; ++row) {
        opinions.push_back(opinion_at(cv::Point(100, 50 * row), static_cast<float>(15 + row)));
    }
    opinions.push_back(opinion_at({200, 550}, 15));
    doubt_misfits(opinions, 20);
    EXPECT_GT(opinions[0].is_stone, 5.5);
    EXPECT_GT(opinions[11].is_stone, 5.5);
    EXPECT_LT(opinions[12].is_stone, 0);
}

TEST(Agreement, ADoubtfulStoneIsBelievedIfItHasTheColourOfSureOnes) {
    std::vector<Opinion> opinions;
    for (int i = 0; i < 7; ++i) {
        opinions.push_back(opinion_at(cv::Point(50 * i, 0), 20, i < 2 ? -0.5F : 6));
        opinions.back().stone.tint = i == 0 ? Tint{0.1F, 0.8F, 0.1F} : Tint{0.8F, 0.1F, 0.1F};
    }
    weigh_kinship(opinions);
    EXPECT_LT(opinions[0].is_stone, -0.5);
    EXPECT_GT(opinions[1].is_stone, 0.5);
}

TEST(Agreement, APlainDiamondDispelsAFaintOneButNotAnotherAsPlain) {
    std::vector<Opinion> opinions{opinion_at({0, 0}, 20), opinion_at({50, 0}, 20), opinion_at({100, 0}, 20, 1.5F)};
    for (Opinion& opinion : opinions) {
        opinion.is_colourless = 6;
    }
    weigh_rival_diamonds(opinions);
    EXPECT_GT(opinions[0].is_stone, 0);
    EXPECT_GT(opinions[1].is_stone, 0);
    EXPECT_LT(opinions[2].is_stone, 0);
}

TEST(Agreement, OfTwoThatOverlapTheSurerStays) {
    const std::vector<Stone> stones = without_overlaps({opinion_at({0, 0}, 10, 2), opinion_at({0, 11}, 10, 5)}, 0.1F);
    ASSERT_EQ(stones.size(), 1U);
    EXPECT_EQ(stones[0].centre.y, 11);
}

TEST(Agreement, StonesThatTouchAtASteepAngleDoNotOverlap) {
    std::vector<Opinion> opinions{opinion_at({0, 0}, 10), opinion_at({0, 11}, 10)};
    opinions[0].stone.squash = opinions[1].stone.squash = {0.6F, 0};
    EXPECT_EQ(without_overlaps(opinions, 0.1F).size(), 2U);
}

}  // namespace
}  // namespace molus
