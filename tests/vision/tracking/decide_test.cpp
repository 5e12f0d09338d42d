#include "vision/tracking/decide.h"

#include <gtest/gtest.h>

#include "tests/vision/imagined/imagined_table.h"

namespace molus {
namespace {

TEST(Decide, NobodyIsAccusedWhileALawfulReadingOfOlderMovesIsLikelier) {
    const MoveSequence::Ptr opening = MoveSequence::of(plain_game());
    const auto with_first = [&](Colour colour) {
        return opening->then(Add{colour, {1, 0}})->then(Add{Colour::red, {2, 0}})->then(Add{Colour::red, {3, 0}});
    };
    const auto layout = std::make_shared<Layout>(Layout{{Cell{}, Place{.content = Colour::diamond}}});
    const Committed committed{.told = {.sequence = with_first(Colour::green), .layout = layout},
                              .has_seen_diamond = true};
    Hypothesis fouled = committed.told;
    fouled.trouble = {Trouble::Kind::foul, Reason::exchange_off};
    const SettleState settle{.held = Seconds(5), .confirmed = Seconds(1)};
    const auto accuses = [&](double lawful_weight) {
        const Hypotheses both{fouled, {lawful_weight, with_first(Colour::blue), layout}};
        const Verdict verdict = decide(both, committed, settle, Policy());
        return verdict.agreed && verdict.leader->trouble;
    };
    EXPECT_TRUE(accuses(-0.2));
    EXPECT_FALSE(accuses(0.2));
}

}  // namespace
}  // namespace molus
