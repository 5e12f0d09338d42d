#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "engine/deck.h"
#include "tests/vision/imagined/imagined_table.h"

namespace molus {
namespace {

/// Plays one random game with its fouls and mishaps, and keeps what should have been told.
class SeededGame {
public:
    SeededGame(unsigned seed, const Misreading& misreading)
        : random_(seed), truth_(dealt()), table_(truth_, Questions::unanswered, misreading, seed) {
        // The first stone lies along x, so that the tracker's axes are the table's.
        make(Add{Colour::red, {1, 0}});
        table_.leave();
        while (!truth_.is_over() && truth_.log().size() < 40) {
            take_turn();
        }
        table_.leave(4);
    }

    [[nodiscard]] const std::vector<std::string>& wanted() const { return wanted_; }
    [[nodiscard]] std::vector<std::string> told() { return table_.told(); }

private:
    Game dealt() {
        Setup setup{
            .options = {.mode = random_() % 4 == 0 ? Mode::elimination : Mode::basic, .beginners = random_() % 3 == 0}};
        const Deck deck = stand_in_deck(setup.options.colours);
        for (unsigned seat = 2 + random_() % 5; seat > 0; --seat) {
            setup.players.push_back({"P" + std::to_string(seat), {deck.cards.at(random_() % deck.cards.size())}});
        }
        return Game(setup);
    }

    Move random_move() {
        std::vector<Move> moves = legal_moves(truth_.position());
        const bool add = random_() % 3 != 0;
        std::ranges::shuffle(moves, random_);
        std::erase_if(moves, [&](const Move& move) { return after(truth_.position(), move).figure == figure(); });
        const auto liked =
            std::ranges::find_if(moves, [&](const Move& move) { return std::holds_alternative<Add>(move) == add; });
        return liked == moves.end() ? moves.front() : *liked;
    }

    [[nodiscard]] const Figure& figure() const { return truth_.position().figure; }

    std::pair<Cell, Colour> random_stone() {
        return *std::next(figure().begin(), static_cast<int>(random_() % figure().size()));
    }

    void make(const Move& move) {
        table_.work(move);
        std::ranges::transform(truth_.enter(move), std::back_inserter(wanted_), event_text);
    }

    void expect_foul(Reason reason) {
        table_.leave(5);
        wanted_.push_back(event_text({.kind = Event::Kind::illegal, .player = truth_.to_move(), .reason = reason}));
        wanted_.emplace_back("restored");
    }

    void foul_and_mend() {
        const auto [cell, colour] = random_stone();
        const auto [other, other_colour] = random_stone();
        const Cell diagonal = cell + Cell{1, 1};
        if (random_() % 2 == 0 && !figure().contains(diagonal) && !touches(figure(), diagonal)) {
            table_.work(Add{Colour::blue, diagonal});
            expect_foul(Reason::not_touching);
            table_.reach(diagonal);
            table_.lift(diagonal);
        } else if (random_() % 2 == 0 && colour != other_colour && !are_neighbours(cell, other)) {
            table_.work(Swap{cell, other});
            expect_foul(Reason::not_neighbours);
            table_.work(Swap{cell, other});
        } else {
            table_.reach(cell);
            table_.lift(cell);
            expect_foul(Reason::removed);
            table_.reach(cell);
            table_.put(cell, colour);
        }
        table_.leave();
    }

    void take_turn() {
        const unsigned mishap = random_() % 24;
        if (mishap < 2) {
            foul_and_mend();
        } else if (mishap == 2) {
            const auto [cell, colour] = random_stone();
            table_.reach(cell);
            table_.lift(cell);
            table_.hover();
            table_.wait(6);
            table_.reach(cell);
            table_.put(cell, colour);
        } else if (mishap == 3) {
            table_.knock(static_cast<double>(random_() % 30) - 15, {random_() % 40 / 10.0, random_() % 40 / 10.0});
            table_.wait(1.5);
        } else if (mishap == 4) {
            table_.reach(random_stone().first);
            table_.wait(4);
        }
        const Move move = random_move();
        make(move);
        if (mishap == 5 && !truth_.is_over()) {
            const Move next = random_move();
            // With one colour or one cell in common, two moves can leave what one move or one foul would.
            if (std::holds_alternative<Add>(move) && std::holds_alternative<Add>(next)) {
                make(next);
            }
        }
        table_.leave(1.5);
    }

    std::mt19937 random_;
    Game truth_;
    ImaginedTable table_;
    std::vector<std::string> wanted_;
};

struct SeededTally {
    int games = 0;
    int clean = 0;
    int false_alarms = 0;
    int false_endings = 0;
};

/// MOLUS_SEEDED_GAMES sets how many are played.
SeededTally play_seeded_games(const Misreading& misreading) {
    const char* count = std::getenv("MOLUS_SEEDED_GAMES");
    SeededTally tally{count == nullptr ? 40 : std::stoi(count)};
    for (int seed = 0; seed < tally.games; ++seed) {
        SeededGame game(seed, misreading);
        const std::vector<std::string> told = game.told();
        const auto surplus = [&](std::string_view word) {
            const auto has_word = [&](const std::string& text) { return text.find(word) != std::string::npos; };
            return std::max<int>(
                0, std::ranges::count_if(told, has_word) - std::ranges::count_if(game.wanted(), has_word));
        };
        tally.clean += told == game.wanted() ? 1 : 0;
        tally.false_alarms += surplus("illegal");
        tally.false_endings += surplus("win") + surplus("eliminated") + surplus("draw");
        if (const auto [got, wanted] = std::ranges::mismatch(told, game.wanted()); told != game.wanted()) {
            std::cout << "seed " << seed << ", event " << got - told.begin() << ": wanted "
                      << (wanted == game.wanted().end() ? "nothing" : *wanted) << ", got "
                      << (got == told.end() ? "nothing" : *got) << '\n';
        }
    }
    std::cout << tally.clean << " of " << tally.games << " games clean, " << tally.false_alarms << " false alarms, "
              << tally.false_endings << " false endings\n";
    return tally;
}

TEST(SeededGames, AreAllCleanWithAPerfectDetector) {
    const SeededTally tally = play_seeded_games({.sloppiness = 0.05});
    EXPECT_EQ(tally.clean, tally.games);
}

TEST(SeededGames, StayCleanWithMissedMiscolouredAndInventedStones) {
    const SeededTally tally =
        play_seeded_games({.missed = 0.02, .miscoloured = 0.02, .invented = 0.1, .sloppiness = 0.08});
    EXPECT_GE(tally.clean, 0.9 * tally.games);
    EXPECT_EQ(tally.false_endings, 0);
}

}  // namespace
}  // namespace molus
