#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "engine/base/input_error.h"
#include "engine/game_file.h"
#include "engine/views.h"
#include "tests/support/sample_games.h"

namespace molus {
namespace {

using EntryCheck = std::function<void(const Game& before, const Game& game)>;

/// Plays seeded games, with a correction now and then if asked, and checks each entry that is logged.
void for_random_entries(int games, bool corrections, const EntryCheck& check_entry) {
    for (int seed = 0; seed < games && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Game game(random_setup(random));
        for (int turn = 0; turn < 70 && (corrections || !game.is_over()); ++turn) {
            const Game before = game;
            try {
                const bool corrects = corrections && (game.is_over() || random() % 6 == 0);
                game.enter(corrects ? random_correction(game, random) : random_legal_move(game.position(), random));
                check_entry(before, game);
            } catch (const InputError&) {
                ASSERT_TRUE(corrections);
                ASSERT_EQ(game.state(), before.state());
                ASSERT_EQ(game.log(), before.log());
            }
        }
    }
}

TEST(AnyGame, ListsExactlyTheMovesThatHaveNoFault) {
    for_random_entries(25, false, [](const Game& /*before*/, const Game& game) {
        const std::vector<Move> listed = legal_moves(game.position());
        const auto expect_listed_if_legal = [&](const Move& move) {
            ASSERT_EQ(std::ranges::count(listed, move), fault_of(game.position(), move) ? 0 : 1) << to_text(move);
        };
        for (const auto& stone : game.position().figure) {
            for (const Cell step : {Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}, Cell{1, 1}, Cell{0, 2}}) {
                const Colour colour = game.setup().options.colours.at(game.log().size() % 4);
                expect_listed_if_legal(Swap{stone.first, stone.first + step});
                expect_listed_if_legal(Add{colour, stone.first + step});
                expect_listed_if_legal(Exchange{stone.first + step, colour});
            }
        }
    });
}

TEST(AnyGame, KeepsAllTwentyFiveStones) {
    for_random_entries(200, false, [](const Game& /*before*/, const Game& game) {
        const PublicView view = public_view(game);
        ASSERT_EQ(count_of(view.position.figure, Colour::diamond), 1);
        for (const auto& [colour, left] : view.pool) {
            ASSERT_EQ(left + count_of(view.position.figure, colour), 6);
        }
    });
}

TEST(AnyGame, IsPutBackExactlyByAnUndo) {
    for_random_entries(100, true, [](const Game& before, const Game& game) {
        if (game.log().back() != Entry{Undo{}}) {
            Game undone = game;
            ASSERT_EQ(game.position_before(), before.position());
            undone.enter(Undo{});
            ASSERT_EQ(undone.state(), before.state());
        }
    });
}

TEST(AnyGame, ReplaysFromItsFile) {
    for_random_entries(100, true, [](const Game& /*before*/, const Game& game) {
        if (game.log().size() % 20 == 0) {
            const GameFile file = parse_game_file(to_json(file_of(game)));
            ASSERT_EQ(file, file_of(game));
            ASSERT_EQ(replayed(file).state(), game.state());
        }
    });
}

TEST(AnyGame, NeverWaitsForAPlayerWhoIsOutOrHasWon) {
    for_random_entries(300, true, [](const Game& /*before*/, const Game& game) {
        if (!game.is_over()) {
            ASSERT_EQ(game.state().presence.at(game.to_move()), Presence::playing);
            ASSERT_EQ(seat_view(game, game.to_move()).symbol, std::nullopt);
            ASSERT_EQ(game.state().last_turns.has_value(), pool_is_empty(game.position()));
        }
    });
}

TEST(AnyGame, LooksTheSameWithOtherHiddenCardsUntilTheRulesRevealSomething) {
    int compared = 0;
    for (int seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        molus::Setup setup = random_setup(random);
        setup.options.mode = Mode::basic;
        setup.options.open_cards = false;
        Game game(setup);
        std::swap(setup.players[0].cards, setup.players[1].cards);
        Game other(setup);
        while (!game.is_over()) {
            const Move move = random_legal_move(game.position(), random);
            const std::vector<Event> told = game.enter(move);
            const auto names_a_symbol = [](const Event& event) { return !event.players.empty(); };
            if (other.enter(move) != told || std::ranges::any_of(told, names_a_symbol)) {
                break;
            }
            ASSERT_EQ(public_view(game), public_view(other)) << "seed " << seed;
            ++compared;
        }
    }
    EXPECT_GT(compared, 1000);
}

}  // namespace
}  // namespace molus
