#include "vision/tracking/arm_history.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

/// A pixel is a stone's diameter.
class JoinedArms : public testing::Test {
protected:
    void show(const std::vector<Arm>& arms, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            now += Seconds(0.1);
            arm_history.add({.time = now, .arms = arms});
        }
    }

    [[nodiscard]] HandContact contact() const { return arm_history.contact_at(stone, long_ago, now, Plane()).value(); }

    const Pixel stone{0, 0};
    const Arm resting{1, {6, -15}, {6, -7}, false};
    const Arm at_work{1, {9, -15}, stone, true};
    ArmHistory arm_history;
    Seconds now{};
};

TEST_F(JoinedArms, WorkIsTheNewcomersAndTheRestingArmOnlyLookedOn) {
    show({resting}, 20);
    show({resting, {2, at_work.entry, stone, true}}, 8);
    show({resting}, 3);
    EXPECT_EQ(contact().arm, 2);
    EXPECT_TRUE(arm_history.was_bystander(resting, contact(), Plane()));
}

TEST_F(JoinedArms, WorkIsTheRestingArmsOwnIfNoOtherCame) {
    show({resting}, 20);
    show({at_work}, 8);
    show({resting}, 3);
    EXPECT_EQ(contact().arm, 1);
    EXPECT_FALSE(arm_history.was_bystander(resting, contact(), Plane()));
}

TEST_F(JoinedArms, AnArmThatRestsAsBeforeOnceTheWorkingOneHasLeftOnlyLookedOn) {
    show({resting}, 20);
    show({at_work}, 8);
    show({}, 1);
    show({resting}, 3);
    EXPECT_TRUE(arm_history.was_bystander(resting, contact(), Plane()));
}

TEST_F(JoinedArms, TwoTracksOfOneWorkingArmAreNoBystanders) {
    show({at_work, {2, at_work.entry, stone, true}}, 8);
    EXPECT_FALSE(arm_history.was_bystander(at_work, contact(), Plane()));
}

TEST(ArmHistory, AnArmThatIsSeenOnlyAtThePoolStillShowsItsSide) {
    ArmHistory arm_history;
    arm_history.add({.time = Seconds(1), .arms = {{1, {12, -20}, {12, 0}, true}}});
    EXPECT_FALSE(arm_history.contact_at({0, 0}, Seconds(0), Seconds(2), Plane()));
    EXPECT_NEAR(arm_history.bearing_between(Seconds(0.5), Seconds(2), Plane()).value(),
                std::arg(Plane().to_table({0, -1}) - Plane().to_table({0, 0})), 0.01);
    arm_history.add({.time = Seconds(2), .arms = {{2, {-20, 0}, {-9, 0}, true}}});
    EXPECT_FALSE(arm_history.bearing_between(Seconds(0.5), Seconds(2), Plane()));
}

}  // namespace
}  // namespace molus
