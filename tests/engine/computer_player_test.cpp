#include "engine/computer_player.h"

#include <gtest/gtest.h>

#include "engine/base/input_error.h"
#include "engine/computer/near_position.h"
#include "engine/nearness.h"
#include "tests/support/greedy_player.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

std::optional<Move> chosen_in(const Game& game, Level level, std::uint64_t seed, const Deck& deck = stand_in_deck()) {
    return computer_move(public_view(game), seat_view(game, game.to_move()), deck, level, seed);
}

std::string text_of_choice(const Game& game, Level level, std::uint64_t seed) {
    return to_text(chosen_in(game, level, seed).value_or(Swap{}));
}

/// Four moves, too few for any symbol of the shipped deck.
Game opened_with(const std::vector<Card>& cards) {
    Game game(setup_with(cards, {.notice = Notice::silent}));
    enter_lines(game, {"add red 1,0", "add green 0,1", "add blue -1,0", "add yellow 1,1"});
    return game;
}

TEST(TheComputerPlayer, MakesTheSameMoveWhateverTheOtherHiddenCardsAre) {
    const std::vector<Card> deck = stand_in_deck().cards;
    for (const Level level : all_levels) {
        const std::string move = text_of_choice(opened_with({deck[0], deck[1]}), level, 5);
        for (const Card& other : {deck[0], deck[4], deck[9], deck[13], deck[17], distant_card()}) {
            EXPECT_EQ(text_of_choice(opened_with({deck[0], other}), level, 5), move) << to_text(level);
        }
    }
    std::set<std::string> by_own_card;
    for (const Card& own : {deck[0], deck[4], deck[9], deck[13]}) {
        by_own_card.insert(text_of_choice(opened_with({own, deck[1]}), Level::strong, 5));
    }
    EXPECT_GT(by_own_card.size(), 1);
}

TEST(TheComputerPlayer, MakesTheSameMoveAgainAfterAnUndo) {
    const std::vector<Card> deck = stand_in_deck().cards;
    for (const Level level : all_levels) {
        Game game = opened_with({deck[2], deck[3]});
        const std::string move = text_of_choice(game, level, 8);
        enter_lines(game, {move, "undo"});
        EXPECT_EQ(text_of_choice(game, level, 8), move);
    }
}

TEST(TheComputerPlayer, MovesLegallyInAnyModeWithAnyDeckAndAfterAnyCorrection) {
    std::mt19937 random(14);
    for (int round = 0; round < 60; ++round) {
        Game game(random_setup(random));
        const Deck deck = round % 3 == 0 ? Deck{} : stand_in_deck();
        for (int turn = 0; turn < 40 && !game.is_over(); ++turn) {
            const Level level = turn == round % 12 ? Level::strong : all_levels[turn % 2];
            const Move move = chosen_in(game, level, random(), deck).value_or(Swap{});
            ASSERT_EQ(fault_of(game.position(), move), std::nullopt) << round << " " << to_text(move);
            EXPECT_NE(after(game.position(), move).figure, game.position().figure) << "nobody could see it made";
            try {
                game.enter(random() % 6 == 0 ? random_correction(game, random) : Entry(move));
            } catch (const InputError&) {
                game.enter(move);
            }
        }
        EXPECT_EQ(chosen_in(game, Level::fair, 0, deck).has_value(), !game.is_over());
    }
}

TEST(TheComputerPlayer, CopesWithAFigureThatHasLostItsDiamond) {
    Game game(setup_with({drawn_card("XXX"), distant_card()}));
    game.enter(TakeTable{{{{4, 4}, Colour::red}}});
    for (const Level level : all_levels) {
        EXPECT_EQ(fault_of(game.position(), chosen_in(game, level, 1).value_or(Swap{})), std::nullopt);
    }
}

TEST(TheComputerPlayer, WhenStrongStopsAnOpenCardThatIsAboutToWin) {
    const Card square = drawn_card("XX/XX", Colour::green, Colour::yellow);
    Game game(setup_with({square, drawn_card("XXXXX")}, {.open_cards = true}));
    enter_lines(game, {"add green 1,0", "add red -1,0", "add yellow 0,1"});
    game.enter(chosen_in(game, Level::strong, 1).value_or(Swap{}));
    ASSERT_EQ(game.to_move(), 0);
    for (const Move& reply : legal_moves(game.position())) {
        EXPECT_FALSE(find_symbol(after(game.position(), reply).figure, square, {})) << to_text(reply);
    }
}

TEST(TheComputerPlayer, InEliminationBuildsTheOthersSymbolAndNotItsOwn) {
    for (const Level level : {Level::fair, Level::strong}) {
        Game game(setup_with({drawn_card("XXX"), drawn_card("XXX", Colour::red, Colour::green)},
                             {.mode = Mode::elimination}));
        enter_lines(game, {"add red 1,0", "add yellow 0,1"});
        EXPECT_EQ(enter_lines(game, {text_of_choice(game, level, 3)}), "move 0, eliminated 1, win 0");
    }
}

TEST(TheComputerPlayer, PlaysBetterAtEachLevel) {
    const auto wins_at = [](Level level) { return play_match(computer_at(level), greedy_move, 0, 40).wins; };
    EXPECT_LE(wins_at(Level::easy), 10);
    EXPECT_NEAR(wins_at(Level::fair), 20, 7);
    EXPECT_GE(wins_at(Level::strong), 28);
}

TEST(TheSearchsOwnRules, AgreeWithTheGamesNearTheDiamond) {
    std::mt19937 random(3);
    for (int round = 0; round < 30; ++round) {
        const molus::Setup setup = random_setup(random);
        const Options& options = setup.options;
        const Card& card = setup.players[0].cards[0];
        const NearCard near = near_card(card, options);
        const NearCard* held = &near;
        Position position = opening_position(options);
        // Four stones can't reach beyond the near cells.
        while (position.figure.size() < 5) {
            const NearPosition before = near_position(position, options);
            const std::vector<Move> legal = legal_moves(position);
            ASSERT_EQ(legal_moves(before).size(), std::ssize(legal));
            std::size_t fewest = card.shape.size();
            for (const Move& move : legal) {
                const NearMove same = near_move(move, position.figure, options).value_or(NearMove{});
                ASSERT_EQ(move_of(same, position.figure, options), move);
                ASSERT_EQ(after(before, same), near_position(after(position, move), options)) << to_text(move);
                fewest =
                    std::min(fewest, nearness_of(after(position, move).figure, {card}, options.laying).lacking.size());
            }
            const Advance advance = best_advance(before, legal_moves(before), NearHand(&held, 1));
            const std::size_t lacking_now = nearness_of(position.figure, {card}, options.laying).lacking.size();
            EXPECT_EQ(advance.lacking_now, lacking_now);
            EXPECT_EQ(advance.lacking_after, std::min(fewest, lacking_now));
            position = after(position, random_legal_move(position, random));
        }
    }
}

}  // namespace
}  // namespace molus
