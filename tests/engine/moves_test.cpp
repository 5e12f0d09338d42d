#include <gtest/gtest.h>

#include "tests/support/drawn_figure.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

Position position_drawn(std::initializer_list<std::string_view> rows, bool beginners = false) {
    Position position = opening_position({.beginners = beginners});
    position.figure = drawn_figure(rows);
    return position;
}

Move move_written(std::string_view text) {
    return std::get<Move>(parse_entry(text));
}

std::string_view ruling_on(const Position& position, std::string_view move) {
    const std::optional<Reason> fault = fault_of(position, move_written(move));
    return fault ? to_text(*fault) : "legal";
}

TEST(Add, NeedsAFreeCellBesideTheFigure) {
    const Position position = position_drawn({"*r"});
    EXPECT_EQ(ruling_on(position, "add blue 1,1"), "legal");
    EXPECT_EQ(ruling_on(position, "add blue 1,0"), "occupied");
    EXPECT_EQ(ruling_on(position, "add blue 2,1"), "not_touching");
}

TEST(Add, NeedsAStoneInThePool) {
    const Position position = position_drawn({"*rrrrrr"});
    EXPECT_EQ(ruling_on(position, "add red 0,1"), "pool_empty");
    EXPECT_EQ(ruling_on(position, "add pink 0,1"), "pool_empty");
    EXPECT_EQ(ruling_on(position, "add diamond 0,1"), "pool_empty");
    EXPECT_EQ(ruling_on(position, "add red 5,5"), "not_touching");
}

TEST(Swap, NeedsTwoNeighbours) {
    const Position position = position_drawn({"*rr", "b.."});
    EXPECT_EQ(ruling_on(position, "swap 0,0 1,0"), "legal");
    EXPECT_EQ(ruling_on(position, "swap 1,0 2,0"), "legal");
    EXPECT_EQ(ruling_on(position, "swap 1,0 1,1"), "no_stone");
    EXPECT_EQ(ruling_on(position, "swap 1,0 0,1"), "not_neighbours");
    EXPECT_EQ(ruling_on(position, "swap 1,0 1,0"), "not_neighbours");
}

TEST(Swap, CannotBeReversedOnTheVeryNextTurn) {
    const Position swapped = after(position_drawn({"*r"}), move_written("swap 0,0 1,0"));
    EXPECT_EQ(swapped.figure, drawn_figure({"r*"}, {1, 0}));
    EXPECT_EQ(ruling_on(swapped, "swap 1,0 0,0"), "undo_swap");
    EXPECT_EQ(ruling_on(after(swapped, move_written("add red 2,0")), "swap 1,0 0,0"), "legal");
}

TEST(Exchange, IsForBeginnersOnly) {
    EXPECT_EQ(ruling_on(position_drawn({"*r"}), "exchange 1,0 blue"), "exchange_off");
    EXPECT_EQ(ruling_on(position_drawn({"*r"}, true), "exchange 1,0 blue"), "legal");
}

TEST(Exchange, ChangesTheColourOfAStoneForOneThatThePoolHas) {
    const Position position = position_drawn({"*rgggggg"}, true);
    EXPECT_EQ(ruling_on(position, "exchange 0,1 blue"), "no_stone");
    EXPECT_EQ(ruling_on(position, "exchange 0,0 blue"), "exchange_diamond");
    EXPECT_EQ(ruling_on(position, "exchange 1,0 red"), "same_colour");
    EXPECT_EQ(ruling_on(position, "exchange 1,0 green"), "pool_empty");
    const Position exchanged = after(position, move_written("exchange 2,0 blue"));
    EXPECT_EQ(left_in_pool(exchanged, Colour::green), 1);
    EXPECT_EQ(ruling_on(exchanged, "exchange 2,0 yellow"), "exchange_repeat");
}

bool shows(std::initializer_list<std::string_view> rows, std::string_view shape, Laying laying = {}) {
    return find_symbol(drawn_figure(rows), drawn_card(shape), laying).has_value();
}

TEST(Symbol, IsAnyMixOfTheTwoColoursWithTheDiamond) {
    EXPECT_TRUE(shows({"r*b"}, "XXX"));
    EXPECT_TRUE(shows({"rr*"}, "XXX"));
    EXPECT_FALSE(shows({"r*g"}, "XXX"));
    EXPECT_FALSE(shows({"rbr", "g..", "*.."}, "XXX"));
}

TEST(Symbol, IgnoresWhatLiesInItsGaps) {
    const auto cells = find_symbol(drawn_figure({"*gr"}), drawn_card("X.X"), {});
    EXPECT_EQ(cells, (std::vector<Cell>{{0, 0}, {2, 0}}));
}

TEST(Symbol, MayBeTurnedUnlessTheTableForbidsIt) {
    EXPECT_TRUE(shows({"r", "*", "b"}, "XXX"));
    EXPECT_FALSE(shows({"r", "*", "b"}, "XXX", {.rotate = false}));
}

TEST(Symbol, MayBeMirroredOnlyIfTheTableAllowsIt) {
    EXPECT_FALSE(shows({".rr", "b*."}, "XX./.XX"));
    EXPECT_TRUE(shows({".rr", "b*."}, "XX./.XX", {.mirror = true}));
}

}  // namespace
}  // namespace molus
