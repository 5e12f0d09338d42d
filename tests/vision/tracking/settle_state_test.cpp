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
        note_hands(rest, diamond, diamond, now, {now, Reaches(), Policy(), still_since});
        return rest.hand_distance;
    };
    EXPECT_LT(hand_distance(Seconds(8)), Policy().within_fingers);
    EXPECT_GT(hand_distance(Seconds(9.5)), Policy().well_away);
}

}  // namespace
}  // namespace molus
