#include <fmt/core.h>
#include <gtest/gtest.h>

#include "engine/base/input_error.h"
#include "engine/views.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

const Card red_pair = drawn_card("XX");
const Card green_pair = drawn_card("XX", Colour::green, Colour::yellow);
const Card never = distant_card();
const Options elimination{.mode = Mode::elimination};

/// Lays 24 stones in a row whose colours build nothing, and gives the last move's events.
std::string use_up_pool(Game& game) {
    std::string told;
    for (int x = 1; x <= 24; ++x) {
        told = enter_lines(game, {fmt::format("add {} {},0", to_text(Options{}.colours.at(x % 4)), x)});
    }
    return told;
}

TEST(BasicGame, TheMoverWinsBeforeTheNextPlayer) {
    Game game(setup_with({red_pair, red_pair}));
    EXPECT_EQ(enter_lines(game, {"add red 1,0"}), "move 0, win 0");
    EXPECT_EQ(enter_lines(game, {"add red 2,0"}), "illegal game_over");
}

TEST(BasicGame, AFoulLeavesTheSamePlayerToMove) {
    Game game(setup_with({never, never}));
    EXPECT_EQ(enter_lines(game, {"add red 1,1"}), "illegal not_touching");
    EXPECT_EQ(game.to_move(), 0);
    EXPECT_TRUE(game.log().empty());
}

TEST(BasicGame, ASymbolIsToldOnceAndWinsOnItsOwnersTurn) {
    Game game(setup_with({never, never, never, red_pair}));
    EXPECT_EQ(enter_lines(game, {"add red 1,0"}), "move 0, symbol");
    EXPECT_EQ(enter_lines(game, {"add red -1,0"}), "move 1");
    EXPECT_EQ(enter_lines(game, {"add red 2,0"}), "move 2, win 3");
}

TEST(BasicGame, ASymbolMayBeGoneByItsOwnersTurn) {
    Game game(setup_with({never, never, drawn_card("XXX")}));
    enter_lines(game, {"add red 1,0", "add green 1,1", "add green 0,1"});
    EXPECT_EQ(enter_lines(game, {"add red 2,0"}), "move 0, symbol");
    EXPECT_EQ(enter_lines(game, {"swap 1,0 1,1"}), "move 1");
}

TEST(BasicGame, TheNoticeIsTheTablesChoiceUnlessCardsAreOpen) {
    const auto told_with = [](const Options& options) {
        Game game(setup_with({never, never, red_pair, red_pair}, options));
        return enter_lines(game, {"add red 1,0"});
    };
    EXPECT_EQ(told_with({.notice = Notice::named}), "move 0, symbol 2 3");
    EXPECT_EQ(told_with({.notice = Notice::silent}), "move 0");
    EXPECT_EQ(told_with({.open_cards = true, .notice = Notice::silent}), "move 0, symbol 2 3");
}

TEST(BasicGame, AnyOfSeveralCardsWins) {
    molus::Setup setup = setup_with({never, never});
    setup.players[0].cards.push_back(red_pair);
    Game game(setup);
    EXPECT_EQ(enter_lines(game, {"add blue 1,0"}), "move 0, win 0");
    EXPECT_EQ(reveal_winner(game), (RevealedCard{0, red_pair, {{0, 0}, {1, 0}}}));
}

TEST(LastRound, GivesEverybodyOneMoreTurnAndEndsInADraw) {
    Game game(setup_with({never, never, never}));
    EXPECT_EQ(use_up_pool(game), "move 2, last_round");
    EXPECT_EQ(enter_lines(game, {"swap 1,0 2,0", "swap 3,0 4,0"}), "move 1");
    EXPECT_EQ(public_view(game).last_round_turns, 1);
    EXPECT_EQ(enter_lines(game, {"swap 1,0 2,0"}), "move 2, draw");
}

TEST(TheLastRound, GivesNobodyASecondTurnWhenAnotherIsSkipped) {
    Game game(setup_with({never, never, never}));
    use_up_pool(game);
    enter_lines(game, {"swap 1,0 2,0", "skip 2"});
    EXPECT_EQ(to_text(game.log().back()), "skip 2");
    EXPECT_EQ(enter_lines(game, {"swap 3,0 4,0"}), "move 2, draw");
}

TEST(TheLastRound, CostsNobodyATurnWhenItBeginsAtAnotherSeat) {
    Game game(setup_with({never, never, never}));
    use_up_pool(game);
    enter_lines(game, {"skip 2"});
    EXPECT_EQ(public_view(game).last_round_turns, 3);
}

TEST(TheLastRound, CostsNobodyATurnWhenOneIsGivenBack) {
    Game game(setup_with({never, never, never}));
    use_up_pool(game);
    enter_lines(game, {"swap 1,0 2,0", "skip 0"});
    EXPECT_EQ(public_view(game).last_round_turns, 3);
}

TEST(Elimination, PutsOutEvenTheMoverAndSkipsThemAfterwards) {
    Game game(setup_with({red_pair, never, never}, elimination));
    EXPECT_EQ(enter_lines(game, {"add red 1,0"}), "move 0, eliminated 0");
    EXPECT_EQ(enter_lines(game, {"add red 2,0", "add red 3,0", "add red 4,0"}), "move 1");
}

TEST(Elimination, TheLastOneLeftWins) {
    Game game(setup_with({red_pair, never, red_pair}, elimination));
    EXPECT_EQ(enter_lines(game, {"add red 1,0"}), "move 0, eliminated 0, eliminated 2, win 1");
}

TEST(Elimination, NobodyLeftIsADraw) {
    Game game(setup_with({red_pair, red_pair}, elimination));
    EXPECT_EQ(enter_lines(game, {"add red 1,0"}), "move 0, eliminated 0, eliminated 1, draw");
}

TEST(Correction, UndoTakesBackAWin) {
    Game game(setup_with({red_pair, never}));
    enter_lines(game, {"add red 1,0", "undo"});
    EXPECT_EQ(game.state(), Game(game.setup()).state());
    EXPECT_TRUE(game.history()[0].undone);
    EXPECT_THROW(game.enter(Undo{}), InputError);
}

TEST(Correction, AFoulLetStandIsATurnAndCanWin) {
    Game game(setup_with({never, drawn_card("X./.X")}));
    EXPECT_EQ(enter_lines(game, {"stand diamond 0,0 red 1,1"}), "corrected 0, win 1");
}

TEST(Correction, SwappingTwoAlikePassesTheTurnIfThereAreTwo) {
    Game game(setup_with({never, never}));
    enter_lines(game, {"add red 1,0"});
    EXPECT_THROW(game.enter(SwapAlike{}), InputError);
    EXPECT_EQ(enter_lines(game, {"add red 2,0", "swap alike"}), "corrected 0");
    EXPECT_EQ(game.to_move(), 1);
}

TEST(Correction, TheTableAsItLiesWithdrawsAMisreadWinAndPassesTheTurn) {
    Game game(setup_with({red_pair, never}));
    EXPECT_EQ(enter_lines(game, {"add red 1,0", "table diamond 0,0 green 1,0"}), "corrected");
    EXPECT_FALSE(game.is_over());
    EXPECT_EQ(game.to_move(), 1);
}

TEST(Correction, TheTableAsItLiesConfirmsATrueWin) {
    Game game(setup_with({red_pair, never}));
    EXPECT_EQ(enter_lines(game, {"add red 1,0", "table diamond 0,0 blue 1,0"}), "corrected, win 0");
}

TEST(Correction, TheTableAsItLiesHandsTheLastMoverNoWin) {
    Game game(setup_with({red_pair, never}));
    EXPECT_EQ(enter_lines(game, {"add green 1,0", "table diamond 0,0 green 1,0 red 0,1"}), "corrected, symbol");
}

TEST(Correction, TheTableAsItLiesBringsBackAPlayerWronglyPutOut) {
    Game game(setup_with({never, red_pair, green_pair}, elimination));
    EXPECT_EQ(enter_lines(game, {"add red 1,0", "table diamond 0,0 green 1,0"}), "corrected, eliminated 2");
    EXPECT_EQ(game.state().presence[1], Presence::playing);
}

TEST(Correction, SettingTheTurnWithdrawsAWinOutOfTurn) {
    Game game(setup_with({never, red_pair, never}));
    EXPECT_EQ(enter_lines(game, {"add red 1,0"}), "move 0, win 1");
    EXPECT_EQ(enter_lines(game, {"turn 2"}), "corrected 2, symbol");
    EXPECT_FALSE(game.is_over());
}

TEST(Correction, AMendedCardWinsForThePlayerWhoHasJustBuiltIt) {
    Game game(setup_with({green_pair, never}));
    EXPECT_EQ(enter_lines(game, {"add red 1,0", "card 0 0 XX red blue"}), "corrected 0, win 0");
    EXPECT_EQ(enter_lines(game, {"card 0 0 XXX red blue"}), "corrected 0");
    EXPECT_EQ(game.to_move(), 1);
}

TEST(Correction, LostStonesBringTheLastRoundAndFoundOnesCallItOff) {
    Game game(setup_with({never, never}));
    enter_lines(game, {"add red 1,0", "stock green 0", "stock blue 0", "stock yellow 0"});
    EXPECT_THROW(game.enter(SetStock{Colour::red, 0}), InputError);
    EXPECT_EQ(enter_lines(game, {"stock red 1"}), "corrected, last_round");
    enter_lines(game, {"stock red 2"});
    EXPECT_EQ(public_view(game).last_round_turns, std::nullopt);
}

TEST(Correction, APlayerWhoLeavesIsSkippedAndOneAloneCannotPlay) {
    Game game(setup_with({never, red_pair, never}));
    EXPECT_EQ(enter_lines(game, {"leave 1", "add red 1,0"}), "move 0");
    EXPECT_EQ(game.to_move(), 2);
    enter_lines(game, {"leave 2"});
    EXPECT_EQ(game.state().outcome, Outcome{Outcome::Kind::abandoned});
}

TEST(Correction, LeavingAfterTheEndChangesNoResult) {
    Game game(setup_with({red_pair, never, never}));
    enter_lines(game, {"add red 1,0", "leave 0"});
    EXPECT_EQ(game.state().outcome, (Outcome{Outcome::Kind::win, 0}));
}

TEST(Correction, NonsenseIsRefused) {
    Game game(setup_with({never, never}));
    for (const auto* line : {"turn 2", "leave -1", "card 0 1 XX red blue", "card 0 0 XX red pink", "stock pink 3",
                             "table", "table diamond 0,0 diamond 1,0", "stand diamond 0,0 pink 1,0"}) {
        EXPECT_THROW(enter_lines(game, {line}), InputError) << line;
    }
    EXPECT_TRUE(game.log().empty());
}

TEST(Views, ANamedSymbolComesWithItsCells) {
    Game game(setup_with({never, never, red_pair}, {.notice = Notice::named}));
    enter_lines(game, {"add red 1,0"});
    EXPECT_EQ(public_view(game).symbols, (std::vector<NamedSymbol>{{2, {{0, 0}, {1, 0}}}}));
}

TEST(Views, AnAnonymousSymbolIsShownToItsOwnerAlone) {
    Game game(setup_with({never, never, red_pair}));
    enter_lines(game, {"add red 1,0"});
    EXPECT_TRUE(public_view(game).symbols.empty());
    EXPECT_EQ(seat_view(game, 1).symbol, std::nullopt);
    EXPECT_EQ(seat_view(game, 2).symbol, (PlacedSymbol{0, {{0, 0}, {1, 0}}}));
    EXPECT_TRUE(reveal_all(game).empty());
}

TEST(Views, AWinGivesNoCardAwayUntilItIsAskedFor) {
    Game game(setup_with({red_pair, never}, {.notice = Notice::named}));
    Game other(setup_with({drawn_card("XX", Colour::red, Colour::green), green_pair}, {.notice = Notice::named}));
    enter_lines(game, {"add red 1,0"});
    enter_lines(other, {"add red 1,0"});
    EXPECT_EQ(public_view(game), public_view(other));
    EXPECT_TRUE(public_view(game).symbols.empty());
    EXPECT_EQ(reveal_all(game), (std::vector<RevealedCard>{{0, red_pair, {{0, 0}, {1, 0}}}, {1, never, {}}}));
}

}  // namespace
}  // namespace molus
