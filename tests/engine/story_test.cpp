#include "engine/story.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/hint.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

std::optional<Highlight> highlight_in(const Game& game, Highlight::Kind kind) {
    const std::vector<Highlight> highlights = highlights_of(game);
    const auto found = std::ranges::find(highlights, kind, &Highlight::kind);
    return found == highlights.end() ? std::nullopt : std::optional(*found);
}

TEST(AWinOnAnothersMove, NamesWhoFinishedTheSymbolEvenIfOthersMovedSince) {
    Game game(setup_with({distant_card(), distant_card(), distant_card(), drawn_card("XXX")}));
    enter_lines(game, {"add red 1,0", "add blue 2,0"});
    EXPECT_FALSE(public_view(game).finished_by) << "the symbol is still a secret";
    EXPECT_TRUE(highlights_of(game).empty());
    EXPECT_EQ(enter_lines(game, {"add green 0,1"}), "move 2, win 3");
    EXPECT_EQ(public_view(game).finished_by, 1);
    EXPECT_EQ(highlight_in(game, Highlight::Kind::gift).value().turn, 2);
}

TEST(AWinByOnesOwnMove, NeedsNoReason) {
    Game game(setup_with({distant_card(), drawn_card("XXX")}));
    EXPECT_EQ(enter_lines(game, {"add red 1,0", "add blue 2,0"}), "move 1, win 1");
    EXPECT_FALSE(who_finished_symbol(game));
    EXPECT_TRUE(highlights_of(game).empty());
}

TEST(TheHighlights, HoldAWinThatWasOneMoveAwayAndItCanBeTriedAgain) {
    Game game(setup_with({distant_card(), drawn_card("XXX")}));
    enter_lines(game, {"add yellow 0,1", "undo", "add red 1,0", "add green 0,1", "abandon"});
    const Highlight missed = highlight_in(game, Highlight::Kind::missed_win).value();
    EXPECT_EQ(missed.mover, 1);
    EXPECT_EQ(missed.turn, 2);

    Game again = to_try_again(game, missed.entries);
    EXPECT_EQ(again.position().figure, missed.figure);
    EXPECT_FALSE(public_view(again).players[0].open_cards.empty());
    EXPECT_EQ(again.enter(missed.better.value()).back(), (Event{Event::Kind::win, 1}));
}

TEST(TheHighlights, HoldABlockAndASymbolThatWasBrokenInTime) {
    Game blocked(setup_with({drawn_card("XXX"), distant_card()}));
    enter_lines(blocked, {"add green -1,0", "add green 0,1", "add red 1,0", "add green 2,0", "abandon"});
    const Highlight block = highlight_in(blocked, Highlight::Kind::block).value();
    EXPECT_EQ(std::tuple(block.mover, block.other, block.turn), std::tuple(1, 0, 4));

    Game broken(setup_with({distant_card(), distant_card(), distant_card(), drawn_card("XX")}));
    enter_lines(broken, {"add green 1,0", "add red 0,1", "swap 0,0 1,0", "abandon"});
    EXPECT_EQ(highlight_in(broken, Highlight::Kind::broken_symbol).value().mover, 2);
}

TEST(TheHighlights, HoldNoBlockOfAPlayerWhoHasNoTurnLeft) {
    Game game(setup_with({drawn_card("XXX"), distant_card()}));
    enter_lines(game, {"table diamond 0,0 green 1,0 red 2,0 green 3,0 red 4,0 green -1,0 blue -2,0 red 1,1",
                       "stock red 3", "stock green 3", "stock blue 1", "stock yellow 0", "swap 3,0 4,0"});
    ASSERT_TRUE(move_to_symbol(game.position(), game.state().cards[0], {}));
    const std::vector<Move> moves = legal_moves(game.position());
    const auto block = std::ranges::find_if(moves, [&](const Move& move) {
        return !move_to_symbol(after(game.position(), move), game.state().cards[0], {});
    });
    ASSERT_NE(block, moves.end());
    EXPECT_EQ(game.enter(*block).back().kind, Event::Kind::draw);
    EXPECT_FALSE(highlight_in(game, Highlight::Kind::block));
}

TEST(TryingAgain, GoesOnPastAnEndingThatWasOverruled) {
    Game game(setup_with({drawn_card("XX"), distant_card()}));
    enter_lines(game, {"add red 1,0", "table diamond 0,0 green 1,0", "add yellow 2,0", "abandon"});
    EXPECT_EQ(to_try_again(game, 3).position().figure, game.position().figure);
}

TEST(TheHighlights, OfRandomGamesAreTrueWhenPlayedAgain) {
    std::mt19937 random(3);
    std::set<Highlight::Kind> kinds;
    for (int round = 0; round < 60; ++round) {
        Game game(random_setup(random));
        while (!game.is_over() && game.log().size() < 40) {
            game.enter(random_legal_move(game.position(), random));
        }
        for (const Highlight& highlight : highlights_of(game)) {
            kinds.insert(highlight.kind);
            Game again = to_try_again(game, highlight.entries);
            ASSERT_EQ(again.position().figure, highlight.figure);
            ASSERT_EQ(again.to_move(), highlight.mover);
            const bool did_lie_there = seat_view(again, highlight.other).symbol.has_value();
            again.enter(highlight.better.value_or(highlight.played));
            const bool is_spoiled =
                highlight.kind == Highlight::Kind::block || highlight.kind == Highlight::Kind::broken_symbol;
            EXPECT_EQ(seat_view(again, highlight.other).symbol.has_value(), !is_spoiled);
            EXPECT_EQ(did_lie_there, highlight.kind == Highlight::Kind::broken_symbol);
        }
    }
    EXPECT_GE(kinds.size(), 5);
}

TEST(TheCountOfMoves, TakesInASwapOfTwoAlikeButNothingThatWasUndone) {
    Game game(setup_with({distant_card(), distant_card()}));
    enter_lines(game, {"add red 1,0", "add red 2,0", "add green 0,1", "undo", "turn 1"});
    game.enter(SwapAlike{});
    EXPECT_EQ(turns_in(game), 3);
}

}  // namespace
}  // namespace molus
