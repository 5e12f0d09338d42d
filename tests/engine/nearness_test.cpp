#include "engine/nearness.h"

#include <gtest/gtest.h>

#include "engine/hidden_symbol.h"
#include "tests/support/drawn_figure.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

NearMiss miss_of_an_ell(std::initializer_list<std::string_view> rows, Laying laying = {}) {
    return near_miss(drawn_figure(rows), {distant_card(), drawn_card("X../XXX")}, laying);
}

TEST(NearMisses, EachIsToldApart) {
    using Kind = NearMiss::Kind;
    EXPECT_EQ(miss_of_an_ell({"r..", "*br"}).kind, Kind::not_their_turn);
    EXPECT_EQ(miss_of_an_ell({"..r", "*br"}).kind, Kind::mirrored);
    EXPECT_EQ(miss_of_an_ell({"..r", "*br"}, {.mirror = true}).kind, Kind::not_their_turn);
    EXPECT_EQ(miss_of_an_ell({"*br", "..r"}, {.rotate = false}).kind, Kind::turned);
    EXPECT_EQ(miss_of_an_ell({"r....", "bbrg*"}).kind, Kind::no_diamond);
    EXPECT_EQ(miss_of_an_ell({"r..", "*gr"}).kind, Kind::other_colour);
    EXPECT_EQ(miss_of_an_ell({"y..", "*gr"}).kind, Kind::unfinished);
}

TEST(NearMisses, PointAtTheStoneOfAnotherColour) {
    const Nearness shape = miss_of_an_ell({"r..", "*gr"}).shape;
    EXPECT_EQ(shape, (Nearness{1, {{0, -1}, {0, 0}, {1, 0}, {2, 0}}, {{1, 0}}}));
    EXPECT_EQ(shape.in_place(), 3);
}

TEST(Nearness, LacksNothingExactlyWhenTheSymbolIsOnTheTable) {
    std::mt19937 random(5);
    int whole = 0;
    for (int round = 0; round < 60; ++round) {
        const Card card = drawn_card(round % 2 == 0 ? "XX/X." : "X.X");
        Position position = opening_position({});
        for (int move = 0; move < 14; ++move) {
            position = after(position, random_legal_move(position, random));
            const bool lies_there = find_symbol(position.figure, card, {}).has_value();
            whole += lies_there ? 1 : 0;
            ASSERT_EQ(nearness_of(position.figure, {card}, {}).lacking.empty(), lies_there);
        }
    }
    EXPECT_GT(whole, 20);
}

/// The last of five players has a row of three, which the first builds.
Game game_after_a_notice(Notice notice = Notice::anonymous) {
    std::vector<Card> cards(4, distant_card());
    cards.push_back(drawn_card("XXX"));
    Game game(setup_with(cards, {.notice = notice}));
    enter_lines(game, {"add green 0,1", "add green 0,2", "add green 0,3", "add yellow 0,4", "add red 1,0"});
    EXPECT_EQ(hidden_symbol(public_view(game)), HiddenSymbol::none);
    enter_lines(game, {"add red 2,0"});
    return game;
}

TEST(AnAnonymousNotice, LastsWhileStonesAreOnlyAdded) {
    Game game = game_after_a_notice();
    EXPECT_EQ(hidden_symbol(public_view(game)), HiddenSymbol::there);
    enter_lines(game, {"add yellow -1,0", "swap 0,0 0,1", "undo"});
    EXPECT_EQ(hidden_symbol(public_view(game)), HiddenSymbol::there);
    enter_lines(game, {"undo", "undo"});
    EXPECT_EQ(hidden_symbol(public_view(game)), HiddenSymbol::none);
    EXPECT_EQ(hidden_symbol(public_view(game_after_a_notice(Notice::silent))), HiddenSymbol::none);
}

TEST(AnAnonymousNotice, DoesNotTellWhetherASwapBrokeTheSymbol) {
    Game broken = game_after_a_notice();
    Game spared = broken;
    enter_lines(broken, {"swap 0,0 0,1"});
    enter_lines(spared, {"swap 0,3 0,4"});
    EXPECT_EQ(hidden_symbol(public_view(broken)), HiddenSymbol::perhaps);
    EXPECT_EQ(hidden_symbol(public_view(spared)), HiddenSymbol::perhaps);
    enter_lines(broken, {"add yellow -1,0", "add yellow -2,0"});
    EXPECT_EQ(hidden_symbol(public_view(broken)), HiddenSymbol::none) << "everybody has had the turn";
}

}  // namespace
}  // namespace molus
