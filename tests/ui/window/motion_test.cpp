#include "ui/window/toolkit/motion.h"

#include <gtest/gtest.h>

namespace molus {
namespace {

using namespace std::chrono_literals;

constexpr Motion::Time motion_start{100s};

Motion motion_after(Motion::Seconds passed, bool animated) {
    Motion motion;
    motion.begin_frame(motion_start + passed, animated);
    return motion;
}

TEST(Animation, KeepsTheWindowAwakeOnlyUntilItIsOver) {
    Motion under_way = motion_after(1s, true);
    EXPECT_FLOAT_EQ(under_way.progress(motion_start, 4s), 0.25F);
    EXPECT_LT(under_way.rest(), 50ms);

    Motion over = motion_after(5s, true);
    EXPECT_EQ(over.progress(motion_start, 4s), 1);
    EXPECT_EQ(over.rest(), 1s);
}

TEST(Animation, TurnedOffShowsTheEndAtOnceAndLetsTheWindowSleep) {
    Motion still = motion_after(0s, false);
    EXPECT_EQ(still.progress(motion_start, 4s), 1);
    EXPECT_FALSE(still.is_moving());
    EXPECT_EQ(still.rest(), 1s);
}

TEST(Animation, TurnedOffLeavesTimeOutsRunning) {
    Motion still = motion_after(3.5s, false);
    EXPECT_TRUE(still.lasts(motion_start, 4s));
    EXPECT_EQ(still.rest(), 500ms);
    EXPECT_FALSE(still.lasts(motion_start, 3s));
}

}  // namespace
}  // namespace molus
