#include <gtest/gtest.h>

#include "tests/support/drawn_figure.h"
#include "tests/vision/imagined/imagined_table.h"

namespace molus {
namespace {

using Texts = std::vector<std::string>;

/// * r g
/// b . .     Player 1 is to move.
Game three_moves_in() {
    return plain_game({"add red 1,0", "add green 2,0", "add blue 0,1"});
}

std::optional<Question::Kind> asked(const ImaginedTable& table) {
    const RefereeStatus status = table.status();
    return status.question ? status.question->kind : std::optional<Question::Kind>{};
}

void add_stone_of_unclear_colour(ImaginedTable& table) {
    table.work(Add{Colour::red, {3, 0}});
    table.misread({3, 0}, {{Colour::red, -0.6}, {Colour::yellow, -0.8}});
    table.leave(4);
}

void move_last_stone_again(ImaginedTable& table) {
    table.play("add red 3,0");
    table.use_hand_of(1);
    table.reach({3, 0});
    table.reach({2, 1});
    table.put({2, 1}, table.lift({3, 0}));
    table.leave(4);
}

TEST(Doubt, TwoCloseReadingsAreAskedAbout) {
    ImaginedTable table(three_moves_in());
    add_stone_of_unclear_colour(table);
    EXPECT_EQ(table.told(), Texts{});
    EXPECT_EQ(table.status().attention, Attention::unsure);
    EXPECT_EQ(table.status().question, (Question{Question::Kind::which_move,
                                                 {{3, 0}},
                                                 {{Add{Colour::red, {3, 0}}}, {Add{Colour::yellow, {3, 0}}}},
                                                 {},
                                                 {{3, 0}, {0, 0}}}));
    table.tracker.answer(1);
    table.wait(3);
    table.play("add green -1,0");
    EXPECT_EQ(table.tracker.game().position().figure, drawn_figure({"g*rgy", ".b..."}));
}

TEST(Doubt, AFingerThatRestsOnAnAnswersStoneGivesThatAnswer) {
    ImaginedTable table(three_moves_in());
    add_stone_of_unclear_colour(table);
    table.reach(table.status().question->touch.at(1));
    table.wait(1.5);
    table.leave(4);
    EXPECT_EQ(table.told(), Texts{"1 add yellow 3,0"});
    EXPECT_FALSE(asked(table));
}

TEST(Doubt, AHandThatOnlyPassesGivesNoAnswer) {
    ImaginedTable table(three_moves_in());
    add_stone_of_unclear_colour(table);
    table.reach(table.status().question->touch.at(1));
    table.leave(4);
    EXPECT_EQ(table.told(), Texts{});
    EXPECT_EQ(asked(table), Question::Kind::which_move);
}

TEST(Doubt, AnUndoAfterAnAnsweredMoveLeavesAnEarlierPointingAlone) {
    ImaginedTable table(three_moves_in());
    table.tracker.note_pointing();
    add_stone_of_unclear_colour(table);
    table.tracker.answer(0);
    EXPECT_FALSE(table.tracker.would_withdraw(Undo{}));
}

TEST(Doubt, WithNobodyToAskTheLikelierReadingIsTaken) {
    ImaginedTable table(three_moves_in(), {Questions::unanswered});
    add_stone_of_unclear_colour(table);
    EXPECT_EQ(table.told(), Texts{"1 add red 3,0"});
}

TEST(Doubt, AQuestionThatPlayersIgnoreDoesNotStopTheGame) {
    ImaginedTable table(three_moves_in());
    add_stone_of_unclear_colour(table);
    table.use_hand_of(0);
    table.play("add green -1,0");
    EXPECT_EQ(table.told(), (Texts{"1 add red 3,0", "0 add green -1,0"}));
    EXPECT_FALSE(asked(table));
}

TEST(Doubt, TwoMovesWhoseOrderCannotBeToldAreAskedAbout) {
    ImaginedTable table(three_moves_in());
    table.reach({3, 0});
    table.reach({-1, 0});
    table.put({3, 0}, Colour::red);
    table.put({-1, 0}, Colour::green);
    table.leave(0.9);
    EXPECT_EQ(asked(table), Question::Kind::which_move) << "more looks can't tell the order";
    table.wait(1.1);
    EXPECT_EQ(table.told(), Texts{});
    ASSERT_EQ(asked(table), Question::Kind::which_move);
    EXPECT_EQ(table.status().question->answers.size(), 2);
}

TEST(Doubt, AWinNeverRestsOnAnUnclearColour) {
    ImaginedTable table(plain_game({"add blue 1,0", "add yellow 2,0"}), {Questions::unanswered});
    table.work(Add{Colour::green, {3, 0}});
    table.misread({3, 0}, {{Colour::blue, -0.6}, {Colour::green, -0.8}});
    table.leave(10);
    EXPECT_EQ(table.told(), Texts{});
    EXPECT_EQ(asked(table), Question::Kind::which_move);
}

TEST(Doubt, AWinNeverRestsOnAnUnclearColourThatWasToldEarlier) {
    ImaginedTable table(plain_game({"add blue 1,0"}), {Questions::unanswered});
    table.work(Add{Colour::red, {2, 0}});
    table.misread({2, 0}, {{Colour::yellow, -0.68}, {Colour::red, -0.7}});
    table.leave(4);
    ASSERT_EQ(table.told(), Texts{"1 add yellow 2,0"});
    table.play("add blue 3,0");
    table.wait(10);
    EXPECT_FALSE(table.tracker.game().is_over());
    ASSERT_EQ(asked(table), Question::Kind::which_move);
    table.tracker.answer(1);
    EXPECT_EQ(table.tracker.game().position().figure, drawn_figure({"*brb"}));
    EXPECT_FALSE(table.tracker.game().is_over());
}

TEST(Doubt, AColourThatWasBookedWronglyIsMendedAndWinsNothing) {
    ImaginedTable table(plain_game({"add blue 1,0"}));
    table.work(Add{Colour::red, {2, 0}});
    table.misread({2, 0}, {{Colour::yellow, 0}});
    table.leave();
    table.misread({2, 0}, {{Colour::red, 0}});
    for (int glance = 0; glance < 6; ++glance) {
        table.reach({-3, 0});
        table.leave();
    }
    EXPECT_EQ(table.told(), (Texts{"1 add yellow 2,0", "1 corrected", "1 add red 2,0"}));
    EXPECT_EQ(table.status().amendment, (Amendment{Amendment::Kind::misread, 1, 2, 4}));
    table.play("add blue 3,0");
    EXPECT_FALSE(table.tracker.game().is_over());
}

TEST(Doubt, AStoneThatVanishedWithNoHandSeenIsAskedAboutAndNobodyIsBlamed) {
    ImaginedTable table(three_moves_in());
    table.lift({2, 0});
    table.wait(3);
    for (int glance = 0; glance < 8; ++glance) {
        table.reach({-4, 0});
        table.leave();
    }
    EXPECT_EQ(table.told(), Texts{});
    ASSERT_EQ(asked(table), Question::Kind::table_differs);
    EXPECT_EQ(table.status().question->cells, (std::vector<Cell>{{2, 0}}));
}

TEST(Doubt, TheStoneJustPlayedMovedAgainIsAChangeOfMind) {
    ImaginedTable table(three_moves_in());
    move_last_stone_again(table);
    ASSERT_EQ(asked(table), Question::Kind::changed_mind);
    EXPECT_EQ(table.status().question->player, 1);
    table.tracker.answer(0);
    table.wait(3);
    EXPECT_EQ(table.told(), Texts{"1 add red 3,0"});
    EXPECT_EQ(table.tracker.game().position().figure, drawn_figure({"*rg", "b.r"}));
    EXPECT_EQ(table.tracker.game().to_move(), 0);
    EXPECT_EQ(table.status().attention, Attention::watching);
}

TEST(Doubt, AChangeOfMindAboutAMoveNotYetToldTakesBackNoOther) {
    ImaginedTable table(three_moves_in());
    table.work(Add{Colour::blue, {3, 0}});
    table.misread({3, 0}, {{Colour::blue, -0.25}, {Colour::yellow, -1.5}});
    table.leave(0.8);
    table.reach({3, 0});
    table.reach({2, 1});
    table.put({2, 1}, table.lift({3, 0}));
    table.leave(3);
    table.tracker.answer(0);
    EXPECT_EQ(table.tracker.game().position().figure, drawn_figure({"*rg", "b.b"}));
}

TEST(Doubt, AFigureThatOneLookHasShownAsksForAnother) {
    ImaginedTable table(three_moves_in());
    table.work(Add{Colour::red, {3, 0}});
    table.leave(0.1);
    EXPECT_TRUE(table.tracker.focus().seen_once);
    table.wait(2);
    EXPECT_FALSE(table.tracker.focus().seen_once);
}

TEST(Doubt, AChangeOfMindThatIsDeniedIsAFoul) {
    ImaginedTable table(three_moves_in());
    move_last_stone_again(table);
    table.tracker.answer(std::nullopt);
    table.wait(2);
    EXPECT_EQ(table.told(), (Texts{"1 add red 3,0", "0 illegal shifted"}));
}

TEST(Doubt, AChangeOfMindStandsIfTheNextPlayerGoesOn) {
    ImaginedTable table(three_moves_in());
    move_last_stone_again(table);
    table.play("add green -1,0");
    EXPECT_EQ(table.tracker.game().position().figure, drawn_figure({"g*rg", ".b.r"}));
    EXPECT_EQ(table.tracker.game().to_move(), 1);
}

TEST(Doubt, ManyStonesGoneAsksWhetherTheGameIsOver) {
    ImaginedTable table(three_moves_in());
    table.reach({1, 0});
    for (const Cell cell : {Cell{1, 0}, Cell{2, 0}, Cell{0, 1}}) {
        table.lift(cell);
    }
    table.leave(4);
    EXPECT_EQ(table.told(), Texts{});
    ASSERT_EQ(asked(table), Question::Kind::swept_away);
    table.tracker.answer(0);
    EXPECT_TRUE(table.tracker.game().is_over());
}

TEST(Doubt, ATableThatPartedFromTheGameIsTakenUpWhenPlayGoesOn) {
    ImaginedTable table(three_moves_in(), {Questions::unanswered});
    for (const int x : {0, 1, 2, 3, 4}) {
        table.work(Add{x % 2 == 0 ? Colour::red : Colour::blue, {x, -1}});
    }
    table.leave(4);
    ASSERT_EQ(asked(table), Question::Kind::table_differs);
    table.play("add green -1,0");
    table.use_hand_of(0);
    table.play("add yellow -2,0");
    EXPECT_EQ(table.tracker.game().position().figure, drawn_figure({"..rbrbr", "yg*rg..", "..b...."}));
}

TEST(Doubt, ADismissedQuestionComesBackWhileTheTableDiffers) {
    ImaginedTable table(three_moves_in());
    table.restart(plain_game());
    table.wait(4);
    table.tracker.answer(std::nullopt);
    table.wait(10);
    EXPECT_FALSE(asked(table));
    EXPECT_NE(table.status().attention, Attention::watching);
    table.wait(15);
    EXPECT_EQ(asked(table), Question::Kind::table_differs);
}

TEST(Doubt, MovesMadeInAGapOfTheFilmAreADoubtBeforeTheyAreGuessed) {
    ImaginedTable table(three_moves_in(), {Questions::unanswered});
    bool doubted = false;
    table.on_observation = [&](const Observation&, const std::vector<Event>&) {
        doubted = doubted || (asked(table) && table.events().empty());
    };
    table.cover_lens(true);
    table.reach({3, 0});
    table.reach({-1, 0});
    table.put({3, 0}, Colour::red);
    table.put({-1, 0}, Colour::green);
    table.leave();
    EXPECT_EQ(table.status().hindrance, Hindrance::covered_lens);
    table.cover_lens(false);
    table.wait(3);
    EXPECT_TRUE(doubted);
    EXPECT_EQ(table.tracker.game().position().figure, drawn_figure({"g*rgr", ".b..."}));
    EXPECT_EQ(table.tracker.game().to_move(), 1);
}

TEST(Overruling, AfterAnUndoTheSameMoveIsNotBookedAgain) {
    ImaginedTable table(three_moves_in());
    table.play("add red 3,0");
    table.tracker.enter(Undo{});
    table.wait(10);
    EXPECT_EQ(table.status().attention, Attention::awaiting);
    EXPECT_EQ(table.status().differences, (std::vector<Difference>{{{3, 0}, std::nullopt, Colour::red}}));
    table.reach({3, 0});
    table.lift({3, 0});
    table.leave();
    table.play("add green 3,0");
    EXPECT_EQ(table.told(), (Texts{"1 add red 3,0", "1 add green 3,0"}));
}

TEST(Overruling, AWinCanBeUndoneAndPlayGoesOn) {
    ImaginedTable table(plain_game({"add blue 1,0", "add yellow 2,0"}));
    table.play("add blue 3,0");
    table.tracker.enter(Undo{});
    table.reach({3, 0});
    table.lift({3, 0});
    table.leave();
    table.play("add red 0,1");
    EXPECT_EQ(table.told(), (Texts{"0 add blue 3,0", "0 win", "0 add red 0,1"}));
}

TEST(Overruling, AFoulLetStandIsTheFigureFromThenOn) {
    ImaginedTable table(three_moves_in());
    table.play("add red 3,1");
    table.tracker.enter(LetStand{table.status().on_table.value()});
    table.wait(1);
    table.play("add green 4,1");
    EXPECT_EQ(table.told(), (Texts{"1 illegal not_touching", "0 add green 4,1"}));
}

TEST(Overruling, AMoveMadeWithTheMouseIsAwaitedOnTheTable) {
    ImaginedTable table(three_moves_in());
    table.tracker.enter(Add{Colour::red, {3, 0}});
    table.wait(5);
    EXPECT_EQ(table.status().attention, Attention::awaiting);
    table.play("add red 3,0");
    table.play("add green 4,0");
    EXPECT_EQ(table.told(), Texts{"0 add green 4,0"});
}

TEST(Overruling, NothingIsCalledDuringAPause) {
    ImaginedTable table(three_moves_in());
    table.tracker.pause(true);
    table.play("swap 0,0 2,0");
    table.play("swap 0,0 2,0");
    table.tracker.pause(false);
    table.wait(1);
    table.play("add red 3,0");
    EXPECT_EQ(table.told(), Texts{"1 add red 3,0"});
}

TEST(Overruling, AChangeThatWasNotYetToldIsNotForgottenAtAnEntry) {
    ImaginedTable table(three_moves_in());
    table.work(Swap{{1, 0}, {2, 0}});
    table.hover(2);
    table.wait(1);
    table.tracker.enter(SetStock{Colour::red, 5});
    table.leave(4);
    EXPECT_EQ(table.status().on_table, drawn_figure({"*gr", "b.."}));
}

TEST(Overruling, ATableThatLostItsDiamondInAPauseNeverStands) {
    ImaginedTable table(plain_game());
    for (const char* move : {"add red 1,0", "add green 2,0", "add green 0,1", "add blue 1,1"}) {
        table.play(move);
    }
    table.tracker.pause(true);
    table.reach({0, 0});
    table.lift({0, 0});
    table.leave();
    table.tracker.pause(false);
    table.leave();
    table.play("add blue 3,0");
    table.play("add yellow 0,2");
    table.wait(3);
    EXPECT_TRUE(diamond_cell(table.tracker.game().position().figure));
}

TEST(Overruling, AGameUnderWayIsJoinedByTakingTheTable) {
    ImaginedTable table(three_moves_in());
    table.restart(plain_game());
    table.wait(4);
    ASSERT_EQ(asked(table), Question::Kind::table_differs);
    table.tracker.enter(TakeTable{table.status().on_table.value()});
    table.wait(1);
    table.play("add red 3,0");
    EXPECT_EQ(table.told(), Texts{"0 add red 3,0"});
    EXPECT_EQ(table.tracker.game().position().figure, drawn_figure({"*rgr", "b..."}));
}

TEST(Resuming, MovesThatWereMadeMeanwhileAreCaughtUp) {
    const Game played = plain_game({"add red 1,0", "add green 2,0", "add blue 0,1", "add yellow -1,0", "swap 1,0 2,0",
                                    "add red 0,-1", "add blue 3,0"});
    ImaginedTable table(played, {Questions::unanswered});
    table.restart(three_moves_in());
    table.wait(4);
    EXPECT_EQ(table.tracker.game().position().figure, played.position().figure);
    EXPECT_EQ(table.tracker.game().to_move(), played.to_move());
}

TEST(Resuming, ASmallFigureIsFoundAtAWidePitch) {
    const Game game = plain_game({"add red 1,0", "add yellow 0,1"});
    ImaginedTable table(game, {.pitch = 2.5});
    table.wait(2);
    EXPECT_EQ(table.status().attention, Attention::watching);
}

TEST(Resuming, ASwapInASmallFigureIsNotTakenForAShift) {
    ImaginedTable table(plain_game({"add red 1,0", "add yellow 0,1", "swap 0,0 1,0"}), {Questions::unanswered});
    table.restart(plain_game({"add red 1,0", "add yellow 0,1"}));
    table.wait(4);
    EXPECT_EQ(table.told(), Texts{"0 swap 0,0 1,0"});
}

TEST(Resuming, AStoneThatWasShiftedMeanwhileIsCalled) {
    ImaginedTable table(plain_game({"add red 1,0", "add green 2,0", "add yellow 1,1", "add blue -1,0", "add red 0,-1"}),
                        {Questions::unanswered});
    table.restart(plain_game({"add red 1,0", "add green 2,0", "add yellow 1,1", "add blue 0,1", "add red 0,-1"}));
    table.wait(4);
    ASSERT_EQ(table.events().size(), 1);
    EXPECT_EQ(table.events()[0].first.reason, Reason::shifted);
}

TEST(Resuming, AStoneThatLiesApartIsCalled) {
    ImaginedTable table(three_moves_in(), {Questions::unanswered});
    table.put({3, 1}, Colour::green);
    table.restart(three_moves_in());
    table.wait(4);
    table.reach({3, 1});
    table.lift({3, 1});
    table.leave();
    EXPECT_EQ(table.told(), (Texts{"1 illegal not_touching", "restored"}));
}

TEST(Resuming, APoolNearTheFigureIsNoFoul) {
    ImaginedTable table(three_moves_in(), {Questions::unanswered});
    table.put({3, 1}, Colour::green);
    table.put({4, 2}, Colour::red);
    table.restart(three_moves_in());
    table.wait(6);
    EXPECT_EQ(table.told(), Texts{});
    EXPECT_EQ(table.status().attention, Attention::watching);
}

TEST(Resuming, NothingIsOnTheTableUntilTheFigureIsFound) {
    ImaginedTable table(three_moves_in());
    table.tracker.read_afresh(false);
    EXPECT_FALSE(table.status().on_table);
    table.leave();
    EXPECT_EQ(table.status().on_table, three_moves_in().position().figure);
}

TEST(Resuming, AStoneThatIsNotSeenAccusesNobody) {
    ImaginedTable table(three_moves_in(), {Questions::unanswered});
    table.restart(plain_game({"add red 1,0", "add green 2,0", "add blue 0,1", "add yellow -1,0"}));
    table.wait(6);
    EXPECT_EQ(table.told(), Texts{});
}

TEST(Overruling, AResumedGameIsFoundFromAnotherSideOfTheTable) {
    ImaginedTable table(three_moves_in());
    table.restart(three_moves_in());
    table.knock(160, {3, 3});
    table.wait(2);
    table.play("add red 3,0");
    EXPECT_EQ(table.told(), Texts{"1 add red 3,0"});
}

}  // namespace
}  // namespace molus
