#include "vision/observing/occlusion.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "vision/observing/arms.h"

namespace molus {
namespace {

/// A thumbnail-sized table with a grain, and arms drawn as bars.
class DrawnArms : public testing::Test {
protected:
    DrawnArms() { scale.set_stone_radius(2.25F); }

    static cv::Rect from_left(int length) { return {0, 38, length, 14}; }

    static cv::Mat3b grained_table() {
        cv::Mat1b grain(100, 160);
        cv::RNG(1).fill(grain, cv::RNG::UNIFORM, 120, 180);
        cv::Mat3b table;
        cv::cvtColor(grain, table, cv::COLOR_GRAY2BGR);
        cv::blur(table, table, {3, 3});
        return table;
    }

    /// `spoil` may change each picture, and the net takes `fooling` for a hand too.
    void show(const std::vector<cv::Rect>& drawn, double seconds, const std::function<void(cv::Mat3b&)>& spoil = {}) {
        CoverMap cover{cv::Mat1f::zeros(table.size()), {{}, table.size()}};
        cover.log_probs(fooling).setTo(1);
        for (const Seconds end = time + Seconds(seconds); time < end; time += Seconds(0.1)) {
            cv::Mat3b picture = table.clone();
            for (const cv::Rect& arm : drawn) {
                picture(arm).setTo(cv::Scalar(70, 110, 200));
                cover.log_probs(arm).setTo(net_odds);
            }
            if (spoil) {
                spoil(picture);
            }
            occlusion.update(picture, time, scale, [&] { return cover; });
            arms = tracks.update(occlusion, scale, time);
            most_arms = std::max(most_arms, arms.size());
        }
    }

    const cv::Mat3b table = grained_table();
    ThumbnailScale scale{table.size()};
    double net_odds = 1;
    cv::Rect fooling;
    Seconds time{};
    Occlusion occlusion{table, time};
    ArmTracks tracks;
    std::vector<Arm> arms;
    std::size_t most_arms = 0;
};

TEST_F(DrawnArms, AnArmIsFollowedUntilItLeavesHoweverLongItRests) {
    show({from_left(82)}, 0.5);
    ASSERT_EQ(arms.size(), 1);
    const Arm working = arms[0];
    EXPECT_LT(working.entry.x, 2);
    EXPECT_NEAR(working.tip.x, 82, 3);
    show({from_left(10)}, 30);
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, working.id);
    EXPECT_FALSE(arms[0].moving);
    show({}, 0.2);
    EXPECT_TRUE(arms.empty());
}

TEST_F(DrawnArms, AHandThatRestsCloseByIsNotTakenForTheOneThatWorked) {
    const cv::Rect resting(0, 68, 20, 14);
    show({resting}, 5);
    const int rested = arms.at(0).id;
    show({resting, from_left(82)}, 0.5);
    ASSERT_EQ(arms.size(), 2);
    show({resting}, 0.2);
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, rested);
    EXPECT_FALSE(arms[0].moving);
}

TEST_F(DrawnArms, ASleeveThatTheNetMissesIsAnArmAllTheSame) {
    net_odds = 0;
    show({from_left(82)}, 5);
    EXPECT_EQ(arms.size(), 1);
    EXPECT_NE(occlusion.cover()(45, 80), 0);
}

TEST_F(DrawnArms, AMovingShadowIsNoHandEvenIfItFoolsTheNet) {
    fooling = {0, 0, 80, 100};
    show({}, 5, [&](cv::Mat3b& picture) {
        for (int x = 0; x < picture.cols; ++x) {
            const double shade = std::clamp((20 + 12 * time.count() - x) / 12, 0.0, 1.0);
            cv::multiply(picture.col(x), cv::Scalar(1 - 0.4 * shade, 1 - 0.45 * shade, 1 - 0.5 * shade),
                         picture.col(x));
        }
    });
    EXPECT_EQ(most_arms, 0);
}

TEST_F(DrawnArms, ALampsBandsAreNoHandAndHideNone) {
    const auto bands = [&](cv::Mat3b& picture) {
        for (int y = 0; y < picture.rows; ++y) {
            picture.row(y) *= 0.75 + 0.25 * std::sin(y / 3.0 + 20 * time.count());
        }
    };
    show({}, 3, bands);
    EXPECT_EQ(most_arms, 0);
    show({from_left(82)}, 0.3, bands);
    EXPECT_EQ(arms.size(), 1);
}

void shift(cv::Mat3b& picture, double x, double y) {
    cv::warpAffine(picture.clone(), picture, cv::Matx23d(1, 0, x, 0, 1, y), picture.size(), cv::INTER_LINEAR,
                   cv::BORDER_REFLECT);
}

TEST_F(DrawnArms, ACameraThatSwaysToAndFroIsFollowedWithAnArmInView) {
    show({from_left(82)}, 1);
    for (const double down : {1.5, -1.4, 2.3, -0.5, 0.0}) {
        show({from_left(82)}, 0.1, [&](cv::Mat3b& picture) { shift(picture, down / 3, down); });
        EXPECT_LT(cv::norm(cv::Point2d(occlusion.sway()) - cv::Point2d(down / 3, down)), 0.2) << down;
        ASSERT_EQ(arms.size(), 1);
        EXPECT_FALSE(arms[0].moving);
    }
}

TEST_F(DrawnArms, AKnockLeavesNoGhostOfWhatLayAtThePicturesEdge) {
    net_odds = 0;
    show({from_left(82)}, 12);
    ASSERT_TRUE(arms.empty()) << "it has become part of the table";
    const auto knocked = [](cv::Mat3b& picture) { shift(picture, 7, 9); };
    show({from_left(82)}, 0.1, knocked);
    EXPECT_TRUE(occlusion.is_knocked());
    show({from_left(82)}, 0.1, knocked);
    EXPECT_FALSE(occlusion.is_knocked());
    EXPECT_EQ(cv::countNonZero(occlusion.cover()), 0);
}

TEST_F(DrawnArms, AHandAndItsSleeveAreOneArmThoughTheWristIsOfTheTablesHue) {
    net_odds = 0;
    show({from_left(40), {60, 38, 22, 14}}, 0.5, [](cv::Mat3b& picture) {
        // It is dimmer than the table, with soft edges and less of its grain.
        cv::Mat3b wrist = picture({40, 38, 20, 14});
        cv::addWeighted(wrist, 0.4, cv::Mat3b(wrist.size(), cv::Vec3b::all(150)), 0.48, 0, wrist);
    });
    ASSERT_EQ(arms.size(), 1);
    EXPECT_LT(arms[0].entry.x, 2);
    EXPECT_NEAR(arms[0].tip.x, 82, 3);
}

TEST_F(DrawnArms, ARestingArmStaysItselfWhenFramesComeSeldom) {
    show({from_left(60)}, 2);
    const int id = arms.at(0).id;
    time += Seconds(0.3);
    show({from_left(60)}, 0.1);
    ASSERT_EQ(arms.size(), 1);
    EXPECT_EQ(arms[0].id, id);
    EXPECT_FALSE(arms[0].moving);
}

TEST_F(DrawnArms, ARestingArmStaysItselfThoughItIsLostForAMoment) {
    show({from_left(60)}, 2);
    const int id = arms.at(0).id;
    show({}, 0.45);
    ASSERT_TRUE(arms.empty());
    show({from_left(60)}, 0.1);
    EXPECT_EQ(arms.at(0).id, id);
}

TEST_F(DrawnArms, NoiseOnABlackPhoneIsNoMovement) {
    cv::RNG random(2);
    const auto noisy = [&](cv::Mat3b& picture) {
        picture({100, 20, 30, 40}).setTo(cv::Scalar::all(10));
        cv::Mat noise(picture.size(), CV_16SC3);
        random.fill(noise, cv::RNG::NORMAL, 0, 2);
        cv::add(picture, noise, picture, {}, CV_8U);
    };
    show({}, 3, noisy);
    for (int frame = 0; frame < 10; ++frame) {
        show({}, 0.1, noisy);
        EXPECT_LT(scale.area_of(occlusion.moving()), 0.1);
    }
}

TEST_F(DrawnArms, AStoneLaidAtARestingFingertipDoesNotStirTheArm) {
    show({from_left(60)}, 3);
    const Pixel tip = arms.at(0).tip;
    show({from_left(60), {61, 36, 5, 5}}, 0.3);
    ASSERT_EQ(arms.size(), 1);
    EXPECT_FALSE(arms[0].moving);
    EXPECT_EQ(arms[0].tip, tip);
}

}  // namespace
}  // namespace molus
