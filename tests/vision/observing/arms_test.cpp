#include "vision/observing/arms.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

/// The mask is the picture, and a stone is five pixels across.
class DrawnArms : public testing::Test {
protected:
    using Drawn = std::pair<cv::Point, cv::Point>;  ///< From the entry to the tip.

    static cv::Mat1b mask_of(const std::vector<Drawn>& drawn) {
        cv::Mat1b mask = cv::Mat1b::zeros(126, 224);
        for (const auto& [entry, tip] : drawn) {
            cv::line(mask, entry, tip, 255, 14);
        }
        return mask;
    }

    void show_mask(const cv::Mat1b& mask, int frames = 1, double step = 0.125) {
        for (int frame = 0; frame < frames; ++frame) {
            now += Seconds(step);
            arms = tracker.update(mask, {mask.size(), mask.size(), 2.5F}, now);
        }
    }
    void show(const std::vector<Drawn>& drawn, int frames = 1, double step = 0.125) {
        show_mask(mask_of(drawn), frames, step);
    }

    [[nodiscard]] Arm with_tip_near(cv::Point tip) const {
        return std::ranges::min(arms, {}, [&](const Arm& arm) { return cv::norm(arm.tip - Pixel(tip)); });
    }

    const Drawn resting{{60, 125}, {70, 80}};
    ArmTracker tracker;
    std::vector<Arm> arms;
    Seconds now{};
};

TEST_F(DrawnArms, AnArmIsFollowedUntilItLeavesHoweverLongItRests) {
    show({resting});
    ASSERT_EQ(arms.size(), 1);
    const Arm first = arms[0];
    EXPECT_TRUE(first.moving);
    EXPECT_LT(cv::norm(first.entry - Pixel(resting.first)), 3);
    EXPECT_LT(cv::norm(first.tip - Pixel(resting.second)), 9);
    show({resting}, 2000);
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, first.id);
    EXPECT_FALSE(arms[0].moving);
    show({});
    EXPECT_TRUE(arms.empty());
}

TEST_F(DrawnArms, AnArmThatSwingsRoundACornerToThePoolIsTheSameArm) {
    show({{{150, 125}, {110, 60}}});
    const int id = arms.at(0).id;
    show({{{223, 70}, {120, 62}}});
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, id);
}

TEST_F(DrawnArms, AnArmIsStillItselfAfterTheCameraHasTurnedOver) {
    show({resting}, 10);
    const int id = arms.at(0).id;
    const cv::Point corner(223, 125);
    tracker.warp(cv::Matx33d(-1, 0, corner.x, 0, -1, corner.y, 0, 0, 1), {224, 126});
    show({{corner - resting.first, corner - resting.second}});
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, id);
    EXPECT_FALSE(arms[0].moving);
}

TEST_F(DrawnArms, AHandThatPassesOverARestingOneIsAnotherArm) {
    show({resting}, 10);
    const int bystander = arms.at(0).id;
    for (const int x : {30, 60, 90, 120, 90, 60}) {
        show({resting, {{0, 100}, {x, 100 - x / 4}}});
        ASSERT_EQ(arms.size(), 2) << x;
        EXPECT_EQ(arms[0].id, bystander);
        EXPECT_FALSE(arms[0].moving) << x;
        EXPECT_EQ(arms[1].id, bystander + 1) << x;
    }
    show({resting}, 2);
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, bystander);
}

TEST_F(DrawnArms, ARestingArmThatReachesOutIsStillItself) {
    show({resting}, 10);
    const int id = arms.at(0).id;
    show({{resting.first, {78, 44}}});
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, id);
    EXPECT_TRUE(arms[0].moving);
}

TEST_F(DrawnArms, TwoHandsThatJoinAreBothStillInView) {
    show({{{90, 125}, {100, 70}}, {{130, 125}, {122, 70}}});
    show({{{104, 125}, {104, 60}}, {{114, 125}, {114, 60}}});
    EXPECT_EQ(arms.size(), 2);
}

TEST_F(DrawnArms, AHandAndItsSleeveAreOneArmThoughTheWristIsNotSeen) {
    cv::Mat1b mask = mask_of({resting});
    mask.rowRange(98, 102).setTo(0);
    show_mask(mask);
    ASSERT_EQ(arms.size(), 1);
    EXPECT_LT(cv::norm(arms[0].tip - Pixel(resting.second)), 9);
}

TEST_F(DrawnArms, ARestingArmStaysItselfWhenFramesComeSeldomOrItIsLostForAMoment) {
    show({resting}, 10);
    const int id = arms.at(0).id;
    show({resting}, 5, 1);
    show({resting});
    show({});
    show({resting});
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, id);
    EXPECT_FALSE(arms[0].moving);
}

TEST_F(DrawnArms, AStoneLaidAtARestingFingertipDoesNotStirTheArm) {
    show({resting}, 10);
    cv::Mat1b mask = mask_of({resting});
    cv::circle(mask, resting.second + cv::Point(2, -9), 3, 255, cv::FILLED);
    show_mask(mask);
    ASSERT_EQ(arms.size(), 1);
    EXPECT_FALSE(arms[0].moving);
}

TEST_F(DrawnArms, ACardThatAnArmPutsDownIsNoArm) {
    const cv::Rect card(60, 50, 20, 28);
    for (const int y : {80, 95, 115, 140}) {
        cv::Mat1b mask = mask_of({{{60, 140}, {70, y}}});
        mask(card).setTo(255);
        show_mask(mask);
    }
    EXPECT_TRUE(arms.empty());
}

}  // namespace
}  // namespace molus
