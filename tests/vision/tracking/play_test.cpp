#include <gtest/gtest.h>

#include "tests/vision/imagined/imagined_table.h"

namespace molus {
namespace {

using Told = std::vector<std::string>;

/// * r g
/// b . .     Player 1 is to move.
class UnderWay : public testing::Test {
protected:
    ImaginedTable table{plain_game({"add red 1,0", "add green 2,0", "add blue 0,1"})};
};

void start_without_diamond(ImaginedTable& table) {
    table.lift({0, 0});
    table.restart(plain_game());
    table.leave();
}

TEST(Play, TheFirstStoneSetsTheGrid) {
    ImaginedTable table(plain_game());
    table.play("add red 1,0");
    table.play("add green 1,1");
    table.play("swap 0,0 1,0");
    EXPECT_EQ(table.told(), (Told{"0 add red 1,0", "1 add green 1,1", "0 swap 0,0 1,0"}));
}

TEST(Play, ThePlayersChooseHowFarApartStonesLie) {
    for (const double pitch : {1.0, 1.8, 2.5}) {
        ImaginedTable table(plain_game(), {.pitch = pitch});
        table.play("add red 1,0");
        table.play("add green 1,1");
        table.play("add blue -1,0");
        EXPECT_EQ(table.told(), (Told{"0 add red 1,0", "1 add green 1,1", "0 add blue -1,0"})) << pitch;
    }
}

TEST(Play, AFirstStoneBeyondTheWidestSpacingIsAFoul) {
    ImaginedTable table(plain_game(), {.pitch = 1.45});
    table.play("add red 2,0");
    EXPECT_EQ(table.told(), Told{"0 illegal not_touching"});
}

TEST(Play, TheLoneDiamondMayBeMovedBeforeTheFirstMove) {
    ImaginedTable table(plain_game());
    table.reach({0, 0});
    table.push({5, 3});
    table.leave();
    table.play("add red 0,1");
    EXPECT_EQ(table.told(), Told{"0 add red 0,1"});
}

TEST(Play, TheFirstMoveShowsWhichOfTwoDoubtfulThingsIsTheDiamond) {
    ImaginedTable table(plain_game());
    table.misread({0, 0}, {{Colour::yellow, -0.4}, {Colour::diamond, -1.1}}, 0.6F);
    table.reach({9, 6});
    table.put({9, 6}, Colour::diamond);
    table.misread({9, 6}, {{Colour::diamond, 0}}, 0.6F);
    table.leave();
    table.restart(plain_game());
    table.leave();
    table.work(Add{Colour::red, {1, 0}});
    table.leave();
    EXPECT_EQ(table.told(), Told{"0 add red 1,0"});
}

TEST(Play, TheFirstMoveStandsWhenALaidDiamondThenReadsFainter) {
    ImaginedTable table(plain_game(), {.questions = Questions::unanswered});
    start_without_diamond(table);
    table.reach({0, 0});
    table.put({0, 0}, Colour::diamond);
    table.misread({0, 0}, {{Colour::diamond, 0}}, 0.6F);
    table.leave();
    table.work(Add{Colour::red, {1, 0}});
    table.leave(0);
    while (table.events().empty() && table.now() < Seconds(20)) {
        table.wait(0.1);
    }
    table.misread({0, 0}, {{Colour::diamond, 0}}, 0.2F);
    table.wait(3);
    EXPECT_EQ(table.told(), Told{"0 add red 1,0"});
}

TEST(Play, AFaintDiamondThatAHandLaidIsShownByTheFirstMove) {
    for (const float confidence : {0.35F, 0.04F}) {
        ImaginedTable table(plain_game());
        start_without_diamond(table);
        table.reach({0, 0});
        table.put({0, 0}, Colour::diamond);
        table.misread({0, 0}, {{Colour::diamond, 0}}, confidence);
        table.leave();
        EXPECT_EQ(table.status().attention, Attention::seeking) << confidence;
        table.play("add red 1,0");
        EXPECT_EQ(table.told(), Told{"0 add red 1,0"}) << confidence;
    }
}

TEST(Play, MovesMadeBeforeTheDiamondIsNoticedAreToldInTheirOrder) {
    ImaginedTable table(plain_game(), {.questions = Questions::unanswered});
    table.misread({0, 0}, {{Colour::diamond, 0}}, 0.001F);
    table.restart(plain_game());
    table.leave();
    int seat = 0;
    for (const Add move :
         {Add{Colour::red, {1, 0}}, Add{Colour::blue, {0, 1}}, Add{Colour::green, {1, 1}}, Add{Colour::red, {2, 1}}}) {
        table.use_hand_of(seat++ % 2);
        table.work(move);
        table.leave();
    }
    table.misread({0, 0}, {{Colour::diamond, 0}});
    for (int glance = 0; glance < 3; ++glance) {
        table.reach({-1, 0});
        table.leave(3);
    }
    EXPECT_EQ(table.told(), (Told{"0 add red 1,0", "1 add blue 0,1", "0 add green 1,1", "1 add red 2,1"}));
}

TEST(Play, WithNoDiamondStonesLaidSideBySideAreNoMoves) {
    ImaginedTable table(plain_game(), {.questions = Questions::unanswered});
    start_without_diamond(table);
    for (const std::string_view move : {"add red 1,0", "add blue 1,1", "add green 2,1"}) {
        table.play(move);
    }
    EXPECT_EQ(table.told(), Told{});
    EXPECT_EQ(table.status().attention, Attention::seeking);
}

TEST(Play, TwoThingsThatLayThereAllAlongAreNoMoveUnlessOneIsPlainlyTheDiamond) {
    for (const float confidence : {0.5F, 0.99F}) {
        ImaginedTable table(plain_game({"add red 1,0"}), {.questions = Questions::unanswered});
        table.misread({0, 0}, {{Colour::diamond, 0}}, confidence);
        table.restart(plain_game());
        table.leave(5);
        EXPECT_EQ(table.told(), confidence > 0.9F ? Told{"0 add red 1,0"} : Told{});
    }
}

TEST(Play, StonesThatArePutDownTogetherWithTheDiamondAreNoMoves) {
    ImaginedTable table(plain_game(), {.questions = Questions::unanswered, .pitch = 2.4});
    table.reach({0, 0});
    table.lift({0, 0});
    table.leave();
    table.reach({3, 3});
    table.put({3, 3}, Colour::diamond);
    table.put({4, 3}, Colour::blue);
    table.put({4, 3}, Colour::blue, {0.45, 0});
    table.leave(5);
    EXPECT_EQ(table.told(), Told{});
}

TEST(Play, StonesThatArePouredOutAreNoMovesThoughTheDiamondShowsFirst) {
    ImaginedTable table(plain_game(), {.questions = Questions::unanswered});
    start_without_diamond(table);
    table.reach({3, 3});
    table.put({3, 3}, Colour::diamond);
    table.wait(0.05);
    table.put({4, 3}, Colour::blue);
    table.put({2, 2}, Colour::red, {0.3, -0.2});
    table.put({2, 4}, Colour::green, {0.4, 0.3});
    table.leave(5);
    EXPECT_EQ(table.told(), Told{});
}

TEST(Play, ALoneDiamondThatALampTurnsYellowIsShownByTheFirstMove) {
    ImaginedTable table(plain_game(), {.questions = Questions::unanswered});
    table.misread({0, 0}, {{Colour::yellow, 0}, {Colour::diamond, -4.8}});
    table.restart(plain_game());
    table.leave();
    table.work(Add{Colour::red, {1, 0}});
    table.leave(5);
    EXPECT_EQ(table.told(), Told{"0 add red 1,0"});
}

TEST(Play, TwoStonesSwappedAreNotAHalfTurnOfTheCamera) {
    ImaginedTable table(plain_game({"add red 1,0"}));
    table.play("swap 0,0 1,0");
    EXPECT_EQ(table.told(), Told{"1 swap 0,0 1,0"});
}

TEST_F(UnderWay, PointingIsNoMove) {
    table.reach({1, 0});
    table.hover();
    table.wait(3);
    table.leave();
    EXPECT_EQ(table.told(), Told{});
    EXPECT_EQ(table.status().attention, Attention::watching);
}

TEST_F(UnderWay, APlayerMayThinkWithAStoneInHandForAsLongAsTheyLike) {
    table.reach({1, 0});
    const Colour held = table.lift({1, 0});
    table.hover();
    table.wait(120);
    EXPECT_EQ(table.status().attention, Attention::hand_in_view);
    table.reach({2, 0});
    table.put({1, 0}, table.lift({2, 0}));
    table.put({2, 0}, held);
    table.leave();
    EXPECT_EQ(table.told(), Told{"1 swap 1,0 2,0"});
}

TEST_F(UnderWay, AStoneParkedBesideTheFigureDuringASwapIsNoFoul) {
    table.reach({1, 0});
    table.put({1, -1}, table.lift({1, 0}));
    table.hover();
    table.wait(20);
    table.reach({1, 0});
    table.put({1, 0}, table.lift({2, 0}));
    table.put({2, 0}, table.lift({1, -1}));
    table.leave();
    EXPECT_EQ(table.told(), Told{"1 swap 1,0 2,0"});
}

TEST_F(UnderWay, AStoneTriedAtOneCellAndPutDownAtAnotherIsOneMove) {
    table.work(Add{Colour::red, {3, 0}});
    table.wait(3);
    table.reach({2, 1});
    table.put({2, 1}, table.lift({3, 0}));
    table.leave();
    EXPECT_EQ(table.told(), Told{"1 add red 2,1"});
}

TEST_F(UnderWay, AMoveStandsThoughTheHandRestsInView) {
    table.work(Add{Colour::red, {3, 0}});
    table.hover();
    table.wait(0.6);
    EXPECT_EQ(table.told(), Told{"1 add red 3,0"});
}

TEST_F(UnderWay, TwoMovesAtOnceAreToldInTheOrderTheyCameToRest) {
    table.work(Add{Colour::red, {3, 0}});
    table.use_hand_of(0);
    table.work(Add{Colour::green, {-1, 0}});
    table.leave();
    EXPECT_EQ(table.told(), (Told{"1 add red 3,0", "0 add green -1,0"}));
}

TEST_F(UnderWay, MovesAreFollowedThoughTheTableNeverLiesStillBetweenThem) {
    Seat hand = 1;
    for (const Add add : {Add{Colour::red, {3, 0}}, Add{Colour::green, {-1, 0}}, Add{Colour::blue, {0, 2}},
                          Add{Colour::yellow, {2, 1}}, Add{Colour::green, {0, -1}}}) {
        table.use_hand_of(std::exchange(hand, 1 - hand));
        table.work(add);
        table.hover(1);
        table.wait(0.25);
    }
    EXPECT_EQ(table.told(), Told{});
    table.leave();
    EXPECT_EQ(table.told(),
              (Told{"1 add red 3,0", "0 add green -1,0", "1 add blue 0,2", "0 add yellow 2,1", "1 add green 0,-1"}));
}

TEST(Play, NobodyIsAccusedWhileTheDiamondMayBeAMarkOnTheCloth) {
    const auto told_with = [](float confidence) {
        ImaginedTable table(plain_game());
        table.misread({0, 0}, {{Colour::diamond, 0}}, confidence);
        table.restart(plain_game());
        table.leave();
        for (const std::string_view move : {"add red 1,0", "add green 2,0", "add blue 3,1"}) {
            table.play(move);
        }
        return table.told();
    };
    EXPECT_EQ(told_with(0.99F), (Told{"0 add red 1,0", "1 add green 2,0", "0 illegal not_touching"}));
    EXPECT_EQ(told_with(0.4F), (Told{"0 add red 1,0", "1 add green 2,0"}));
}

TEST(Play, AFaintDiamondInheritsNoTrustFromAnotherCandidate) {
    ImaginedTable table(plain_game());
    table.misread({0, 0}, {{Colour::diamond, 0}}, 0.4F);
    table.put({9, 6}, Colour::diamond);
    table.misread({9, 6}, {{Colour::diamond, 0}}, 0.9F);
    table.restart(plain_game());
    table.leave();
    for (const std::string_view move : {"add red 1,0", "add green 2,0", "add blue 3,1"}) {
        table.play(move);
    }
    EXPECT_EQ(table.told(), (Told{"0 add red 1,0", "1 add green 2,0"}));
}

TEST(Play, AQuickMoveAfterTheWinningOneIsDropped) {
    ImaginedTable table(plain_game({"add blue 1,0", "add yellow 2,0"}));
    table.work(Add{Colour::blue, {3, 0}});
    table.play("add red 0,1");
    EXPECT_EQ(table.told(), (Told{"0 add blue 3,0", "0 win"}));
}

TEST_F(UnderWay, ABadlyPlacedStoneGetsTheBenefitOfTheDoubt) {
    table.reach({3, 0});
    table.put({3, 0}, Colour::red, {0, 0.52});
    table.leave(3);
    EXPECT_EQ(table.told(), Told{"1 add red 3,0"});
}

TEST_F(UnderWay, StonesAreKnownAtHomeAgainAfterOneWasKnockedIntoAnothersPlace) {
    table.reach({1, 0});
    table.knock_stone({2, 0}, {1.5, -2.6});
    table.knock_stone({1, 0}, {1.75, 0.45});
    table.leave(3);
    table.put_back({2, 0});
    table.leave();
    table.put_back({1, 0});
    table.leave();
    table.play("swap 1,0 2,0");
    EXPECT_EQ(table.told(), Told{"1 swap 1,0 2,0"});
}

TEST(Play, TwoStonesOfAColourThatASleeveLeavesBetweenCellsAreNoShift) {
    ImaginedTable table(plain_game({"add red -1,0", "add red -1,1", "add green 1,0", "add blue 0,1", "add green 1,-1"}),
                        {.pitch = 2.1});
    table.reach({-1, 0});
    table.knock_stone({-1, 0}, {1, -0.2});
    table.knock_stone({-1, 1}, {0, -3.1});
    table.leave(3);
    EXPECT_EQ(table.told(), Told{});
    EXPECT_EQ(table.status().attention, Attention::accident);
}

TEST(Play, ASwapOnTopOfAFoulIsAMoveThoughOneOfItsCellsIsRightAgain) {
    ImaginedTable table(plain_game({"add red 1,0", "add red 2,0", "add blue 0,1", "add green -1,0"}));
    table.play("swap 2,0 0,1");
    table.use_hand_of(1);
    table.play("add yellow 0,-1");
    table.play("swap 1,0 2,0");
    EXPECT_EQ(table.told(), (Told{"0 illegal not_neighbours", "0 corrected", "1 add yellow 0,-1", "0 swap 1,0 2,0"}));
}

TEST(Play, ASwapThatIsHalfPutRightIsStillTheSameFoul) {
    ImaginedTable table(plain_game({"add red 1,0", "add green 2,0", "add blue 0,1"}));
    table.play("swap 0,0 2,0");
    table.reach({2, 0});
    table.lift({2, 0});
    table.reach({0, 0});
    table.put({2, 0}, table.lift({0, 0}));
    table.leave(3);
    EXPECT_EQ(table.told(), Told{"1 illegal not_neighbours"});
    table.reach({0, 0});
    table.put({0, 0}, Colour::diamond);
    table.leave();
    EXPECT_EQ(table.told(), Told{"restored"});
}

TEST_F(UnderWay, AGlintInOneLookDoesNotKeepAFoulFromBeingCalled) {
    for (unsigned seed = 1; seed <= 30; ++seed) {
        ImaginedTable glinting(table.tracker.game(), {.misreading = {.invented = 0.4}, .seed = seed});
        glinting.play("swap 0,1 2,0");
        EXPECT_EQ(glinting.told(), Told{"1 illegal not_neighbours"}) << seed;
    }
}

TEST_F(UnderWay, AKnockedCameraIsFollowed) {
    for (const auto& [degrees, shift] : {std::pair{4.0, TablePoint(0.7, 0.4)}, {0.0, {1.3, 0}}, {70.0, {-4, 6}}}) {
        table.knock(degrees, shift);
        table.wait(3);
    }
    table.play("add red 1,1");
    EXPECT_EQ(table.told(), Told{"1 add red 1,1"});
}

TEST_F(UnderWay, AKnockDuringAMoveLosesNothing) {
    table.work(Swap{{1, 0}, {2, 0}});
    table.knock(15, {2, -1});
    table.leave();
    EXPECT_EQ(table.told(), Told{"1 swap 1,0 2,0"});
}

TEST_F(UnderWay, TheWholeFigureMayBePushedAside) {
    table.reach({1, 0});
    table.push({2.1, 0.8});
    table.leave();
    table.play("add red 1,1");
    EXPECT_EQ(table.told(), Told{"1 add red 1,1"});
}

TEST(Play, ADiamondThatIsNotSeenWhereItWasPushedIsNoFoul) {
    ImaginedTable table(plain_game());
    for (const std::string_view move :
         {"add red 1,0", "add green 2,0", "add blue 0,1", "add yellow 1,1", "add red 2,1"}) {
        table.play(move);
    }
    (void)table.told();
    table.reach({1, 1});
    table.push({2.1, 3.8});
    table.lift({0, 0});
    table.leave(4);
    EXPECT_EQ(table.told(), Told{});
}

TEST(Play, APoolStoneThatTheFigureGrowsUpToIsNoMove) {
    ImaginedTable table(plain_game({"add red 1,0"}));
    table.put_in_pool({5.2, 0}, Colour::blue);
    table.wait(2);
    table.play("add green 2,0");
    table.play("add red 3,0");
    EXPECT_EQ(table.told(), (Told{"1 add green 2,0", "0 add red 3,0"}));
}

TEST_F(UnderWay, EachFoulIsCalledOnceWithItsReasonAndClearsItself) {
    table.play("add red 3,1");
    EXPECT_EQ(table.status().foul, (Foul{Reason::not_touching, 1}));
    EXPECT_EQ(table.status().differences, (std::vector<Difference>{{{3, 1}, std::nullopt, Colour::red}}));
    table.reach({3, 1});
    table.lift({3, 1});
    table.leave();
    EXPECT_FALSE(table.status().foul);
    table.play("swap 0,0 2,0");
    table.play("swap 0,0 2,0");
    table.play("exchange 1,0 yellow");
    table.play("exchange 1,0 red");
    EXPECT_EQ(table.told(), (Told{"1 illegal not_touching", "restored", "1 illegal not_neighbours", "restored",
                                  "1 illegal exchange_off", "restored"}));
}

TEST_F(UnderWay, SwappingBackIsAFoul) {
    table.play("swap 0,0 1,0");
    table.play("swap 0,0 1,0");
    EXPECT_EQ(table.told(), (Told{"1 swap 0,0 1,0", "0 illegal undo_swap"}));
}

TEST_F(UnderWay, AGapIsAFoulOnceTheHandHasGone) {
    table.reach({2, 0});
    table.lift({2, 0});
    table.leave();
    EXPECT_EQ(table.told(), Told{"1 illegal removed"});
}

TEST_F(UnderWay, AStoneTakenToAPoolNearbyIsRemovedAndNotShifted) {
    table.put_in_pool({6.4, 1.3}, Colour::yellow);
    table.restart(table.tracker.game());
    table.leave();
    table.reach({2, 0});
    const Colour colour = table.lift({2, 0});
    table.reach({4, 1});
    table.put({4, 1}, colour);
    table.leave(3);
    EXPECT_EQ(table.told(), Told{"1 illegal removed"});
}

TEST_F(UnderWay, NothingOnTheWayBackFromAFoulIsANewFoul) {
    table.reach({2, 0});
    table.put({1, -1}, table.lift({2, 0}));
    table.leave();
    table.reach({1, -1});
    table.lift({1, -1});
    table.leave(5);
    table.play("add green 2,0");
    EXPECT_EQ(table.told(), (Told{"1 illegal shifted", "restored"}));
}

TEST_F(UnderWay, AFoulTurnedStraightIntoALegalMoveGivesJustTheMove) {
    table.play("add red 3,1");
    table.reach({3, 1});
    table.lift({3, 1});
    table.hover();
    table.wait(1.5);
    table.play("add red 3,0");
    EXPECT_EQ(table.told(), (Told{"1 illegal not_touching", "1 add red 3,0"}));
}

TEST_F(UnderWay, AStoneThatNoHandCameToIsNeverAFoul) {
    table.misread({1, 0}, {{Colour::yellow, 0}});
    table.knock(0, {0.05, 0});
    table.wait(10);
    EXPECT_EQ(table.told(), Told{});
}

TEST(Play, AfterTheWinALookAlikeIsNoLoneDiamondWhileTheFigureLies) {
    ImaginedTable table(plain_game({"add blue 1,0", "add yellow 2,0"}));
    table.play("add blue 3,0");
    table.reach({0, 6});
    table.put({0, 6}, Colour::diamond);
    table.leave();
    EXPECT_FALSE(table.status().lone_diamond);
}

TEST(Play, AfterTheWinTheStonesMayBeSweptAwayAndTheLoneDiamondIsNoticed) {
    ImaginedTable table(plain_game({"add blue 1,0", "add yellow 2,0"}));
    table.play("add blue 3,0");
    EXPECT_FALSE(table.status().lone_diamond);
    table.reach({1, 0});
    for (const int x : {1, 2, 3}) {
        table.lift({x, 0});
    }
    table.leave();
    EXPECT_EQ(table.told(), (Told{"0 add blue 3,0", "0 win"}));
    EXPECT_TRUE(table.status().lone_diamond);
}

}  // namespace
}  // namespace molus
