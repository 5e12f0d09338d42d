#include <algorithm>

#include "rig.h"
#include "ui/session/computer_seats.h"
#include "ui/text/directions.h"

namespace molus {
namespace {

class WithARobot : public testing::Test, public Rig {
protected:
    WithARobot() {
        launch();
        run(command::SaveProfile{{.name = "Robot", .animal = Animal::robot, .computer = Level::strong}});
    }

    /// Ala, in seat 0, starts.
    Snapshot start(const Card& alas, const Options& rules = {}) {
        run(command::SetUp{{.names = {"Ala", "Robot"}, .options = rules, .first = 0, .hints_allowed = true}});
        run(command::EnterCards{0, {alas}});
        return run(command::Start{});
    }

    Move asked() const { return now().computer_turn.value().move; }

    Move another_than(const Move& move) const {
        std::vector<Move> moves = legal_moves(now().view->position);
        std::erase(moves, move);
        return moves.front();
    }

    /// People lay the computer's moves, and make random ones of their own.
    Snapshot play_out() {
        std::mt19937 random(1);
        Snapshot shown = now();
        for (int turn = 0; turn < 300 && !shown.view->outcome; ++turn) {
            EXPECT_EQ(shown.computer_turn.has_value(), shown.people[shown.view->to_move].computer.has_value());
            shown =
                run(command::Enter{shown.computer_turn ? asked() : random_legal_move(shown.view->position, random)});
        }
        return shown;
    }
};

TEST_F(WithARobot, ItSaysItsMoveWaitsAndGentlyCorrectsAnother) {
    EXPECT_FALSE(start(distant_card()).computer_turn);
    const Snapshot waiting = enter({"add red 1,0"});
    const Move move = asked();
    const std::string directions = directions_for(move, surroundings_of(*waiting.view, {}));
    EXPECT_FALSE(holds(directions, "marked"));
    EXPECT_EQ(speaker->waiting(), "Robot's turn. " + directions);

    const Snapshot corrected = run(command::Enter{another_than(move)});
    EXPECT_EQ(corrected.view, waiting.view);
    EXPECT_EQ(corrected.events, waiting.events) << "it is no foul";
    EXPECT_TRUE(corrected.computer_turn->is_correction);
    EXPECT_EQ(speaker->waiting(), directions + " That is Robot's move.");

    const Snapshot laid = run(command::Enter{move});
    EXPECT_EQ(laid.view->position.last_move, move);
    EXPECT_FALSE(laid.computer_turn);
    const std::string hint = directions_for(laid.guidance->move.value(), surroundings_of(*laid.view, {}));
    EXPECT_TRUE(speaker->waiting().starts_with("Ala's turn.") && holds(speaker->waiting(), hint)) << speaker->waiting();
}

TEST_F(WithARobot, ItAsksForTheSameMoveAfterAnUndoAPauseAndACrash) {
    start(distant_card());
    const std::optional<ComputerTurn> turn = enter({"add red 1,0"}).computer_turn;
    run(command::Enter{asked()});
    EXPECT_EQ(enter({"undo"}).computer_turn, turn);
    EXPECT_FALSE(run(command::Pause{}).computer_turn);
    EXPECT_EQ(run(command::Pause{false}).computer_turn, turn);
    launch();
    EXPECT_EQ(run(command::Resume{}).computer_turn, turn);
    EXPECT_FALSE(enter({"undo"}).computer_turn);
}

TEST_F(WithARobot, NobodySeesOrChangesItsCardBeforeTheEnd) {
    run(command::SetUp{{.names = {"Ala", "Robot"}, .first = 0}});
    EXPECT_EQ(run(command::EnterCards{1, {distant_card()}}).messages.size(), 1);
    run(command::Deal{});
    EXPECT_EQ(session->hand(1), Hand{});

    start(distant_card());
    enter({"add red 1,0"});
    EXPECT_EQ(session->hand(1), Hand{});
    EXPECT_FALSE(session->hint(1));
    EXPECT_EQ(run(command::Enter{ChangeCard{1, 0, distant_card()}}).view->history.size(), 1);
    EXPECT_TRUE(run(command::Reveal{.everybody = true}).revealed.empty());

    ASSERT_EQ(play_out().view->outcome, (Outcome{Outcome::Kind::win, 1}));
    EXPECT_EQ(std::ranges::count(stand_in_deck().cards, run(command::Reveal{}).revealed.at(0).card), 1);
}

TEST_F(WithARobot, ARematchWaitsOnlyForThePeopleAndItMayStart) {
    start(distant_card());
    play_out();
    EXPECT_TRUE(run(command::Rematch{}).seats.at(1).has_cards);
    run(command::EnterCards{0, {distant_card()}});
    EXPECT_EQ(await([](const Snapshot& shown) { return shown.view.has_value(); }).computer_turn.value().seat, 1);
}

TEST_F(WithARobot, TwoOfThemPlayAnyModeWithCardsThatNobodyElseHolds) {
    run(command::SaveProfile{{.name = "Bolt", .animal = Animal::robot, .computer = Level::easy}});
    const std::vector<Card> deck = stand_in_deck().cards;
    for (const Options& rules : {Options{.mode = Mode::elimination, .beginners = true}, Options{.open_cards = true}}) {
        run(command::SetUp{{.names = {"Bolt", "Ala", "Robot"}, .options = rules, .first = 0, .cards_each = 3}});
        run(command::EnterCards{1, {deck[0], deck[1], deck[2]}});
        std::vector<Card> held;
        const Snapshot started = run(command::Start{});
        for (const PublicPlayer& player : started.view->players) {
            held.insert(held.end(), player.open_cards.begin(), player.open_cards.end());
        }
        ASSERT_EQ(held.size(), 9);
        EXPECT_TRUE(std::ranges::all_of(held, [&](const Card& card) { return std::ranges::count(held, card) == 1; }));
        EXPECT_TRUE(play_out().view->outcome);
    }
}

TEST(TheComputersCards, ComeFromTheStandInWhenTheFamilysDeckRunsOut) {
    molus::Setup setup{.players = {{"Ala", {drawn_card("XXX")}}, {"Robot", {}}}};
    deal_to_computers(setup, {{}, {.computer = Level::fair}}, 1, {.cards = {drawn_card("X/X/X")}}, 1);
    EXPECT_EQ(std::ranges::count(stand_in_deck().cards, setup.players[1].cards.at(0)), 1);
}

TEST(TheComputersTurn, LeadsFromAWrongMoveStraightToTheRightOneButFirstHasAnUndoPutBack) {
    const InLanguage english(Language::english);
    Game game(setup_with({distant_card(), drawn_card("XXX")}));
    enter_lines(game, {"add green 0,1", "add red 1,0", "add green -1,0"});
    ComputerSeats seats({{}, {.computer = Level::fair}}, "000001");
    seats.think(game, public_view(game), stand_in_deck());
    const Colour colour = colour_laid(seats.awaited().at(0)).value();
    const auto task_with = [&](const Difference& difference) {
        const std::optional<ComputerTurn> turn = seats.turn({.differences = {difference}});
        return turn && turn->is_correction ? describe_task(*turn) : "";
    };
    EXPECT_EQ(task_with({{1, 1}, {}, colour}), describe_carrying(colour));
    EXPECT_EQ(task_with({{2, 0}, {}, Colour::yellow}), describe_hint(Exchange{{2, 0}, colour}));
    EXPECT_EQ(task_with({{1, 1}, {}, Colour::yellow}), "Move the stones as the arrows show.");
    EXPECT_TRUE(seats.turn({.differences = {{{2, 0}, {}, colour}}}).value().waits_for_table);
}

}  // namespace
}  // namespace molus
