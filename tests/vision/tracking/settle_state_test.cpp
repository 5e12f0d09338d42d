#include "vision/tracking/settle_state.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

TEST(SettleState, WaitsForANewStoneThatIsHiddenAgain) {
    const Layout diamond{{Cell{}, Place{{0, 0}, 1, Colour::diamond}}};
    const Observation now{
        .time = Seconds(10),
        .arms = {{1, {-20, 0}, {-2, 2}, false}},
        .spots = {{.id = 2, .centre = {-2, 2}, .presence = 7, .hidden = true, .replaced = Seconds(9)}}};
    const auto hand_distance = [&](Seconds still_since) {
        SettleState rest;
        measure_hands(rest, diamond, diamond, now, {now, ArmHistory(), Policy(), still_since});
        return rest.hand_distance;
    };
    EXPECT_LT(hand_distance(Seconds(8)), Policy().within_fingers);
    EXPECT_GT(hand_distance(Seconds(9.5)), Policy().well_away);
}

TEST(SettleState, WaitsForAnArmThatMayHaveTakenAStoneBetweenTwoFrames) {
    const Layout told{{Cell{}, Place{{0, 0}, 1, Colour::red}}};
    const Layout lying{{Cell{}, Place{{0, 0}, 1}}};
    const Spot emptied{.id = 1, .presence = -6, .touched = Seconds(9), .replaced = Seconds(9), .as_before = Seconds(8)};
    const auto is_hand_gone = [&](Seconds last_moved) {
        ArmHistory arm_history;
        arm_history.add({.time = last_moved, .arms = {{1, {-20, 0}, {-8, 0}, true}}});
        const Observation now{.time = Seconds(10), .arms = {{1, {-20, 0}, {-8, 0}, false}}, .spots = {emptied}};
        arm_history.add(now);
        SettleState rest;
        measure_hands(rest, told, lying, now, {now, arm_history, Policy(), Seconds(8)});
        return rest.hand_gone.has_value();
    };
    EXPECT_FALSE(is_hand_gone(Seconds(9)));
    EXPECT_FALSE(is_hand_gone(Seconds(8.5)));
    EXPECT_TRUE(is_hand_gone(Seconds(3)));
}

TEST(SettleState, WaitsForAnArmThatMovedBeforeAClearStoneWasMissed) {
    const Layout told{{Cell{}, Place{{0, 0}, 1, Colour::diamond}}};
    const Layout lying{{Cell{}, Place{{0, 0}, 1}}};
    const Spot emptied{.id = 1, .presence = -6, .touched = Seconds(9), .replaced = Seconds(9), .as_before = Seconds(8)};
    ArmHistory arm_history;
    arm_history.add({.time = Seconds(7), .arms = {{1, {-20, 0}, {-8, 0}, true}}});
    const Observation now{.time = Seconds(10), .arms = {{1, {-20, 0}, {-8, 0}, false}}, .spots = {emptied}};
    arm_history.add(now);
    SettleState rest;
    measure_hands(rest, told, lying, now, {now, arm_history, Policy(), Seconds(6)});
    EXPECT_FALSE(rest.hand_gone);
}

TEST(SettleState, WaitsForAHandWhoseThumbKeepsHidingTheStone) {
    const Layout lying{{Cell{}, Place{{0, 0}, 1, Colour::red}}};
    const Spot laid{
        .id = 1, .presence = 7, .touched = Seconds(10), .replaced = Seconds(9.8), .as_before = Seconds(9.6)};
    ArmHistory arm_history;
    arm_history.add({.time = Seconds(8), .arms = {{1, {20, 3}, {1, 1}, true}}});
    const Observation now{.time = Seconds(10), .arms = {{1, {20, 3}, {1, 3}, false}}, .spots = {laid}};
    arm_history.add(now);
    SettleState rest;
    measure_hands(rest, {}, lying, now, {now, arm_history, Policy(), Seconds(7)});
    EXPECT_FALSE(rest.hand_gone);
    EXPECT_LT(rest.hand_distance, Policy().well_away);
}

TEST(SettleState, DoesNotWaitForACardThatAPassingArmHasSeemedToMove) {
    const Layout lying{{Cell{}, Place{{0, 0}, 1, Colour::red}}};
    const Spot laid{.id = 1, .presence = 7, .touched = Seconds(9), .replaced = Seconds(9), .as_before = Seconds(8)};
    const Arm card{1, {-9, -6}, {-9, 0}, false};
    ArmHistory arm_history;
    for (int frame = 50; frame < 80; ++frame) {
        arm_history.add({.time = Seconds(frame / 10.0), .arms = {card}});
    }
    arm_history.add({.time = Seconds(8.5), .arms = {{1, card.entry, {-7, 4}, true}, {2, {-9, -12}, {-7, 4}, true}}});
    const Observation now{.time = Seconds(10), .arms = {card}, .spots = {laid}};
    arm_history.add(now);
    SettleState rest;
    measure_hands(rest, {}, lying, now, {now, arm_history, Policy(), Seconds(8)});
    EXPECT_TRUE(rest.hand_gone);
}

}  // namespace
}  // namespace molus
