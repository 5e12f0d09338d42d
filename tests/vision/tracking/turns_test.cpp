#include <gtest/gtest.h>

#include "tests/support/drawn_figure.h"
#include "tests/vision/imagined/imagined_table.h"

namespace molus {
namespace {

using Lines = std::vector<std::string>;

/// Three players have shown where they sit, and player 0 is to move.
///
///     * r r
///     g . .
class Seated : public testing::Test {
protected:
    explicit Seated(bool sofa = false) : table(plain_game({}, 3), {.sofa = sofa}) {
        for (const std::string_view move : {"add red 1,0", "add red 2,0", "add green 0,1"}) {
            table.play(move);
        }
        (void)table.told();
    }

    void play(Seat hand, std::string_view move) {
        table.use_hand_of(hand);
        table.play(move);
    }

    [[nodiscard]] std::optional<Amendment::Kind> amended() const {
        return table.status().amendment ? std::optional(table.status().amendment->kind) : std::nullopt;
    }

    ImaginedTable table;
};

class OnOneSofa : public Seated {
protected:
    OnOneSofa() : Seated(true) {}
};

TEST_F(Seated, AParentMayMoveForAChild) {
    play(1, "add green 0,2");
    EXPECT_EQ(table.status().attribution, (Attribution{0, 1}));
    play(1, "add green 0,3");
    EXPECT_EQ(table.told(), (Lines{"0 add green 0,2", "1 add green 0,3"}));
    EXPECT_FALSE(table.status().attribution);
}

TEST(Seats, ThatRunAnticlockwiseShowAMirroredCamera) {
    for (const int players : {2, 3, 4}) {
        for (const bool mirrored : {false, true}) {
            ImaginedTable table(plain_game({}, players), {.mirrored = mirrored});
            for (int x = 1; x <= players; ++x) {
                table.use_hand_of(x - 1);
                table.work(Add{Colour::red, {x, 0}});
                table.leave();
            }
            EXPECT_EQ(table.status().may_be_mirrored, mirrored && players > 2) << players;
            EXPECT_EQ(table.tracker.game().to_move(), 0);
        }
    }
}

TEST(FourPlayers, TwoParentsMayEachMoveForAChild) {
    ImaginedTable table(plain_game({}, 4));
    for (int x = 1; x <= 4; ++x) {
        table.use_hand_of((x - 1) % 2);
        table.work(Add{Colour::red, {x, 0}});
        table.leave();
    }
    EXPECT_EQ(table.told(), (Lines{"0 add red 1,0", "1 add red 2,0", "2 add red 3,0", "3 add red 4,0"}));
}

TEST(WithAComputer, AnyHandLaysItsMovesAndTellsNothingAboutTurns) {
    ImaginedTable table(plain_game({}, 3));
    table.tracker.seat_computer(1);
    Lines wanted;
    int x = 0;
    for (const Seat hand : {0, 2, 2, 0, 0, 2, 0, 2, 2}) {
        const Add add{x % 2 == 0 ? Colour::red : Colour::blue, {x + 1, 0}};
        table.use_hand_of(hand);
        table.work(add);
        table.leave();
        EXPECT_FALSE(table.status().attribution) << x;
        wanted.push_back(std::to_string(x++ % 3) + " " + to_text(Move(add)));
    }
    EXPECT_EQ(table.told(), wanted);
    EXPECT_FALSE(table.tracker.committed().told.seating.bearing_of(1));
}

/// The computer, in seat 1, has asked for a blue stone at 2,0, and somebody has laid one at 0,1.
class InAComputersPlace : public testing::Test {
protected:
    InAComputersPlace() {
        table.tracker.seat_computer(1);
        table.tracker.await_moves({});
        table.play("add red 1,0");
        (void)table.told();
        table.tracker.await_moves({Add{Colour::blue, {2, 0}}});
        lay("add blue 0,1");
    }

    void lay(std::string_view move) {
        table.use_hand_of(0);
        table.play(move);
    }

    ImaginedTable table{plain_game()};
};

TEST_F(InAComputersPlace, AnotherMoveIsNeitherEnteredNorAFoul) {
    table.wait(10);
    EXPECT_EQ(table.told(), Lines{});
    EXPECT_EQ(table.status().attention, Attention::awaiting);
    EXPECT_EQ(table.status().differences, (std::vector<Difference>{{{0, 1}, {}, Colour::blue}}));
    table.reach({0, 1});
    table.lift({0, 1});
    table.reach({2, 0});
    table.put({2, 0}, Colour::blue);
    table.leave();
    EXPECT_EQ(table.told(), Lines{"1 add blue 2,0"});
    EXPECT_TRUE(table.status().differences.empty());
}

TEST_F(InAComputersPlace, AnotherMoveStandsOncePeoplePlayOnFromIt) {
    lay("add green -1,0");
    EXPECT_EQ(table.told(), Lines{});
    lay("add yellow 0,-1");
    EXPECT_EQ(table.told(), (Lines{"1 add blue 0,1", "0 add green -1,0", "1 add yellow 0,-1"}));
}

TEST(WithAComputer, OfTwoMovesInOneGoOnlyThePersonsIsEntered) {
    ImaginedTable table(plain_game({"add red 1,0", "add red 2,0"}));
    table.tracker.seat_computer(1);
    table.tracker.await_moves({});
    table.work(Add{Colour::green, {0, 1}});
    table.work(Add{Colour::blue, {0, 2}});
    table.leave(4);
    EXPECT_EQ(table.told(), Lines{"0 add green 0,1"});
    EXPECT_EQ(table.status().differences, (std::vector<Difference>{{{0, 2}, {}, Colour::blue}}));
}

TEST(WithAComputer, AMoveThatItDidNotAskForIsNotEnteredAlongWithAFoul) {
    ImaginedTable table(plain_game({"add red 1,0", "add red 2,0", "add green 3,0"}));
    table.tracker.seat_computer(1);
    table.tracker.await_moves({Add{Colour::blue, {4, 0}}});
    table.use_hand_of(0);
    table.work(Add{Colour::green, {0, 1}});
    table.work(Swap{{1, 0}, {3, 0}});
    table.leave(4);
    EXPECT_EQ(table.told(), Lines{});
    EXPECT_EQ(table.status().attention, Attention::awaiting);
}

TEST_F(Seated, OnePressGivesAMoveToTheHandThatMadeIt) {
    play(1, "add green 0,2");
    table.tracker.reattribute();
    EXPECT_EQ(table.tracker.game().to_move(), 2);
    play(2, "add green 0,3");
    EXPECT_EQ(table.told(), (Lines{"0 add green 0,2", "2 add green 0,3"}));
}

TEST_F(Seated, TwoMovesThatComeOneSeatEarlyShowASkippedTurn) {
    play(1, "add green 0,2");
    play(2, "add green 0,3");
    EXPECT_EQ(table.told(), (Lines{"0 add green 0,2", "2 corrected", "2 add green 0,3"}));
    EXPECT_EQ(table.status().amendment, (Amendment{Amendment::Kind::turn_skipped, 0, 4, 6}));
}

TEST_F(Seated, ACorrectionOfTheTurnCanBeTakenBack) {
    play(1, "add green 0,2");
    play(2, "add green 0,3");
    table.tracker.reject_amendment();
    table.wait(5);
    EXPECT_EQ(table.tracker.game().to_move(), 2);
    EXPECT_EQ(table.status().attention, Attention::watching);
    EXPECT_FALSE(amended());
}

TEST_F(Seated, WorkAtTwoAlikeAndThenTheNextSeatIsASwap) {
    play(0, "swap 1,0 2,0");
    EXPECT_EQ(table.told(), Lines{});
    play(1, "add green 0,2");
    EXPECT_EQ(table.told(), (Lines{"0 corrected", "1 add green 0,2"}));
    EXPECT_EQ(amended(), Amendment::Kind::alike_swapped);
}

TEST_F(Seated, FiddlingAndAParentsHelpAreToldByTheHandAfter) {
    play(0, "swap 1,0 2,0");
    play(1, "add green 0,2");
    (void)table.told();
    play(1, "add green 0,3");
    EXPECT_EQ(table.told(), (Lines{"1 corrected", "0 corrected", "0 add green 0,2", "1 add green 0,3"}));
    EXPECT_EQ(amended(), Amendment::Kind::only_helped);
}

TEST_F(Seated, FiddlingBeforeOnesOwnMoveIsNothing) {
    play(0, "swap 1,0 2,0");
    play(0, "add green 0,2");
    EXPECT_EQ(table.told(), Lines{"0 add green 0,2"});
}

TEST_F(OnOneSofa, TheOrderOfTurnsAloneCounts) {
    play(0, "swap 1,0 2,0");
    play(1, "add green 0,2");
    play(2, "add green 0,3");
    EXPECT_EQ(table.told(), (Lines{"0 add green 0,2", "1 add green 0,3"}));
    EXPECT_FALSE(table.status().attribution);
}

/// Player 0 is to move, and would win with blue at -3,0.
class NearAWin : public Seated {
protected:
    NearAWin() {
        for (const std::string_view move : {"add blue -1,0", "add yellow -2,0", "add green 0,2"}) {
            table.play(move);
        }
        (void)table.told();
    }
};

TEST_F(NearAWin, AnEndingByAnotherHandWaitsAndThenGoesByTheOrderOfTurns) {
    play(1, "add blue -3,0");
    EXPECT_EQ(table.told(), Lines{});
    EXPECT_EQ(table.status().attribution, (Attribution{0, 1}));
    table.wait(1.5);
    EXPECT_EQ(table.told(), (Lines{"0 add blue -3,0", "0 win"}));
}

TEST_F(NearAWin, APressInThatTimeWinsNothing) {
    play(1, "add blue -3,0");
    table.tracker.reattribute();
    table.wait(5);
    EXPECT_FALSE(table.tracker.game().is_over());
    EXPECT_EQ(table.tracker.game().to_move(), 2);
}

TEST_F(NearAWin, AnUndoInThatTimeTakesBackTheMoveOnShow) {
    const Game before = table.tracker.game();
    play(1, "add blue -3,0");
    table.tracker.enter(Undo{});
    table.wait(5);
    EXPECT_EQ(table.tracker.game().log(), before.log());
    EXPECT_EQ(table.status().attention, Attention::awaiting);
}

TEST_F(NearAWin, AFoulIsNoLongerShownWhileTheMoveThatMendedItIsHeld) {
    play(0, "add blue -3,1");
    ASSERT_TRUE(table.status().foul);
    table.use_hand_of(1);
    table.reach({-3, 1});
    table.put({-3, 0}, table.lift({-3, 1}));
    table.leave();
    ASSERT_TRUE(table.status().held);
    EXPECT_FALSE(table.status().foul);
    EXPECT_TRUE(table.status().differences.empty());
}

TEST_F(NearAWin, TheNextHandCanShowThatTheTurnWasSkipped) {
    play(1, "add blue -3,0");
    play(2, "swap -3,0 -2,0");
    table.wait(3);
    EXPECT_EQ(table.told(), (Lines{"1 corrected", "1 add blue -3,0", "symbol", "2 swap -3,0 -2,0", "0 win"}));
}

TEST_F(NearAWin, AFoulNeverStandsByItselfWhereThatWouldEndTheGame) {
    play(0, "add red 4,1");
    play(1, "add green 0,3");
    play(2, "add blue -3,0");
    table.wait(5);
    EXPECT_EQ(table.told(), Lines{"0 illegal not_touching"});
    ASSERT_TRUE(table.status().question);
    EXPECT_EQ(table.status().question->kind, Question::Kind::foul_stands);
    table.tracker.answer(0);
    EXPECT_TRUE(table.tracker.game().is_over());
}

TEST_F(Seated, AFoulThatThePlayersPlayOnFromStands) {
    play(0, "add blue 3,1");
    play(1, "add green 0,2");
    EXPECT_EQ(table.told(), Lines{"0 illegal not_touching"});
    play(2, "add green 4,1");
    EXPECT_EQ(table.told(), (Lines{"0 corrected", "1 add green 0,2", "2 add green 4,1"}));
    EXPECT_EQ(amended(), Amendment::Kind::foul_stood);
    EXPECT_FALSE(table.status().foul);
}

TEST_F(Seated, APauseLosesNoMoveThatLiesOnTopOfAFoul) {
    play(0, "add blue 3,1");
    play(1, "add green 0,2");
    table.tracker.pause(true);
    table.wait(1);
    table.tracker.pause(false);
    play(2, "add green 4,1");
    EXPECT_EQ(table.told(), (Lines{"0 illegal not_touching", "0 corrected", "1 add green 0,2", "2 add green 4,1"}));
}

TEST_F(Seated, AHandOnTopOfAFoulIsNotOfferedForTheMoveBeforeIt) {
    play(0, "add blue 3,1");
    play(2, "add green 0,2");
    EXPECT_FALSE(table.status().attribution);
    EXPECT_TRUE(table.tracker.reattribute().empty());
}

TEST_F(Seated, TheSeatsTurnWithACameraThatIsKnockedWhileTheGameIsOver) {
    table.tracker.enter(Abandon{});
    table.knock(120, {});
    table.wait(2);
    table.tracker.enter(Undo{});
    play(0, "add blue -1,0");
    play(1, "add blue 0,2");
    EXPECT_EQ(table.told(), (Lines{"0 add blue -1,0", "1 add blue 0,2"}));
}

TEST_F(Seated, AHandThatComesEarlyInTheLastRoundGetsNoSecondTurn) {
    for (const auto& [colour, count] :
         {std::pair(Colour::red, 2), {Colour::blue, 0}, {Colour::yellow, 0}, {Colour::green, 1}}) {
        table.tracker.enter(SetStock{colour, count});
    }
    play(0, "swap 0,0 0,1");
    play(2, "swap 0,0 1,0");
    play(0, "swap 1,0 2,0");
    table.wait(5);
    EXPECT_EQ(table.told(), (Lines{"0 swap 0,0 0,1", "1 swap 0,0 1,0", "2 swap 1,0 2,0", "draw"}));
}

TEST_F(Seated, AFoulIsCalledWhileAnotherHandRestsInView) {
    table.rest_hand(1);
    table.reach({2, 0});
    table.lift({2, 0});
    table.leave();
    EXPECT_EQ(table.told(), Lines{"0 illegal removed"});
}

TEST_F(Seated, AnAccidentIsNobodysFoulAndNobodysMove) {
    table.reach({1, 0});
    table.knock_stone({1, 0}, {0, -1.3});
    table.knock_stone({2, 0}, {1.1, -1.9});
    table.leave(4);
    EXPECT_EQ(table.status().attention, Attention::accident);
    EXPECT_EQ(std::ranges::count(table.status().differences, Colour::red, &Difference::in_game), 2);
    table.put_back({1, 0});
    table.leave();
    table.put_back({2, 0});
    table.leave();
    play(0, "add green 0,2");
    EXPECT_EQ(table.told(), Lines{"0 add green 0,2"});
}

TEST_F(Seated, AHalfMendedAccidentDoesNotRewriteAMoveThatWasLaidBetweenTwoCells) {
    table.reach({1, 1});
    table.put({1, 1}, Colour::blue, {0.4, 0});
    table.leave();
    ASSERT_EQ(table.told(), Lines{"0 add blue 1,1"});
    table.reach({1, 1});
    table.knock_stone({1, 1}, {1.3, 0});
    table.knock_stone({0, 1}, {-1.1, 1.9});
    table.knock_stone({1, 0}, {0.3, -2.4});
    table.leave(4);
    ASSERT_EQ(table.status().attention, Attention::accident);
    for (const Cell cell : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
        table.put_back(cell);
        table.leave(4);
    }
    play(1, "add green 0,2");
    EXPECT_EQ(table.told(), Lines{"1 add green 0,2"});
}

TEST_F(Seated, AMoveIsWhereTheSlideEnds) {
    table.work(Add{Colour::green, {0, 2}});
    table.hover(1.5);
    table.wait(3);
    table.reach({1, 1});
    table.put({1, 1}, table.lift({0, 2}));
    table.leave();
    EXPECT_EQ(table.told(), Lines{"0 add green 1,1"});
}

}  // namespace
}  // namespace molus
