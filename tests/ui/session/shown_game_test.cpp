#include "ui/session/shown_game.h"

#include <gtest/gtest.h>

#include "tests/support/sample_games.h"

namespace molus {
namespace {

TEST(AMoveFromAnotherSeat, LooksTheSameWhetherOrNotAnEndingWaitsOnIt) {
    Game waiting(setup_with({drawn_card("XXX"), distant_card(), distant_card()}));
    Game entered(setup_with({distant_card(), distant_card(), distant_card()}));
    enter_lines(waiting, {"add red 1,0", "add green 0,1", "add green 0,2"});
    enter_lines(entered, {"add red 1,0", "add green 0,1", "add green 0,2", "add blue 2,0"});

    EXPECT_EQ(shown_game(waiting, {.held = Add{Colour::blue, {2, 0}}}), shown_game(entered, {}));
    EXPECT_EQ(shown_game(entered, {}), public_view(entered));
    EXPECT_EQ(enter_lines(waiting, {"add blue 2,0"}), "move 0, win 0");
}

}  // namespace
}  // namespace molus
