// Random games below the pictures. MOLUS_SEEDED_GAMES sets how many are played, and MOLUS_FIRST_SEED from which on.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <set>

#include "engine/deck.h"
#include "engine/rules.h"
#include "tests/vision/imagined/imagined_table.h"
#include "tests/vision/imagined/tally.h"

namespace molus {
namespace {

enum class Habit : std::uint8_t {
    none,
    foul,
    foul_that_stands,
    lift_and_put_back,
    knock_camera,
    point,
    scatter,
    push,
    foul_beside_resting_hand,
    skip_turn,
    move_unseen,
    swap_alike,
    help,
    try_another_cell,
    two_moves_at_once,
    resume,
};

/// In so many turns, each entry of `habits` comes once on average.
constexpr std::size_t turns_per_round_of_habits = 40;
constexpr std::array habits{Habit::foul,
                            Habit::foul,
                            Habit::foul_that_stands,
                            Habit::lift_and_put_back,
                            Habit::knock_camera,
                            Habit::point,
                            Habit::scatter,
                            Habit::push,
                            Habit::foul_beside_resting_hand,
                            Habit::skip_turn,
                            Habit::move_unseen,
                            Habit::swap_alike,
                            Habit::help,
                            Habit::try_another_cell,
                            Habit::two_moves_at_once,
                            Habit::resume};

/// Plays one random game with its fouls and habits, and keeps what should have been told.
class SeededGame {
public:
    SeededGame(unsigned seed, const Misreading& misreading)
        : random_(seed),
          truth_(dealt()),
          table_(truth_, {Questions::unanswered, misreading, seed, one_in(4) ? 1.5 + random_() % 80 / 100.0 : 1.3}) {
        // The first stone lies along x, so that the tracker's axes are the table's.
        make(Add{Colour::red, {1, 0}});
        table_.leave();
        for (int turn = 1; !truth_.is_over() && turn < 30; ++turn) {
            take_turn(turn < 26);
        }
        table_.leave(5);
    }

    std::string add_to(Tally& tally) const {
        std::vector<Event> told;
        for (const auto& [event, time] : table_.events()) {
            told.push_back(event);
        }
        return tally.add(wanted_, told);
    }

private:
    bool one_in(unsigned count) { return random_() % count == 0; }
    [[nodiscard]] int players() const { return static_cast<int>(truth_.setup().players.size()); }
    [[nodiscard]] const Figure& figure() const { return truth_.position().figure; }
    Seat another_seat() { return (truth_.to_move() + 1 + static_cast<int>(random_() % (players() - 1))) % players(); }

    Game dealt() {
        Setup setup{.options = {.mode = one_in(4) ? Mode::elimination : Mode::basic, .beginners = one_in(3)}};
        const Deck deck = stand_in_deck(setup.options.colours);
        for (unsigned seat = 2 + random_() % 5; seat > 0; --seat) {
            setup.players.push_back({"P" + std::to_string(seat), {deck.cards.at(random_() % deck.cards.size())}});
        }
        return Game(setup);
    }

    static bool is_alike_swap(const Position& position, const Move& move) {
        const auto* swap = std::get_if<Swap>(&move);
        return swap != nullptr && position.figure.at(swap->a) == position.figure.at(swap->b);
    }

    /// It shows on the table, unless `alike` is asked for and can be had.
    Move random_move(const Position& position, bool add, bool alike = false) {
        std::vector<Move> moves = legal_moves(position);
        std::ranges::shuffle(moves, random_);
        const auto rank = [&](const Move& move) {
            return std::pair(is_alike_swap(position, move) == alike, std::holds_alternative<Add>(move) == add);
        };
        return std::ranges::max(moves, {}, rank);
    }

    std::pair<Cell, Colour> random_stone() {
        return *std::next(figure().begin(), static_cast<int>(random_() % figure().size()));
    }

    /// The draws are in statements of their own, since compilers differ in the order of arguments.
    TablePoint random_shift(double least, unsigned tenths) {
        const double length = least + random_() % tenths / 10.0;
        return std::polar(length, random_() % 628 / 100.0);
    }

    void want(const std::vector<Event>& events, bool optional = false, bool anyone = false) {
        for (const Event& event : events) {
            wanted_.push_back({event, optional && event.kind == Event::Kind::move, anyone});
        }
    }

    void make(const Move& move, std::optional<Seat> hand = {}) {
        table_.use_hand_of(hand.value_or(truth_.to_move()));
        if (!table_.is_lens_covered()) {
            seats_seen_.insert(hand.value_or(truth_.to_move()));
        }
        table_.work(move);
        const bool alike = is_alike_swap(truth_.position(), move);
        want(truth_.enter(move), alike);
    }

    /// So many moves after these entries, if none of it would tell anything but moves. The rulings leave those open.
    std::vector<Move> quiet_moves(const std::vector<Entry>& entries, int count, bool adds) {
        Game game = truth_;
        std::vector<Move> moves;
        bool quiet = std::ranges::all_of(entries, [&](const Entry& entry) { return game.enter(entry).size() == 1; });
        while (quiet && std::ssize(moves) < count) {
            moves.push_back(random_move(game.position(), adds || !one_in(3)));
            quiet = game.enter(moves.back()).size() == 1 && game.state().symbols.empty() &&
                    (!adds || std::holds_alternative<Add>(moves.back()));
        }
        return quiet ? moves : std::vector<Move>{};
    }

    void expect_foul(Reason reason) {
        table_.leave(3);
        want({{.kind = Event::Kind::illegal, .player = truth_.to_move(), .reason = reason}});
    }

    void foul(bool let_stand) {
        const auto [cell, colour] = random_stone();
        const auto [other, other_colour] = random_stone();
        const Cell diagonal = cell + Cell{1, 1};
        Figure fouled = figure();
        Move wrong = Swap{cell, other};
        table_.use_hand_of(truth_.to_move());
        if (one_in(2) && !figure().contains(diagonal) && !touches(figure(), diagonal) &&
            left_in_pool(truth_.position(), Colour::blue) > 0) {
            wrong = Add{fouled[diagonal] = Colour::blue, diagonal};
        } else if (colour != other_colour && !are_neighbours(cell, other)) {
            std::swap(fouled[cell], fouled[other]);
        } else if (figure().size() > 2) {
            table_.reach(cell);
            table_.lift(cell);
            expect_foul(Reason::removed);
            table_.reach(cell);
            table_.put(cell, colour);
            want({{.kind = Event::Kind::restored}});
            return table_.leave();
        } else {
            return;
        }
        table_.work(wrong);
        expect_foul(*fault_of(truth_.position(), wrong));
        if (const auto moves = let_stand ? quiet_moves({LetStand{fouled}}, 2, true) : std::vector<Move>{};
            !moves.empty()) {
            truth_.enter(LetStand{fouled});
            return make_all(moves);
        }
        if (std::holds_alternative<Add>(wrong)) {
            table_.reach(diagonal);
            table_.lift(diagonal);
        } else {
            table_.work(wrong);
        }
        want({{.kind = Event::Kind::restored}});
        table_.leave();
    }

    void make_all(const std::vector<Move>& moves) {
        for (const Move& move : moves) {
            make(move);
            table_.leave(1.5);
        }
    }

    void scatter() {
        std::vector<Cell> cells;
        for (const auto& [cell, colour] : figure()) {
            cells.push_back(cell);
        }
        std::ranges::sort(cells, {}, [hit = random_stone().first](Cell cell) { return steps_between(cell, hit); });
        cells.resize(std::min<std::size_t>(cells.size(), 2 + random_() % 2));
        table_.reach(cells[0]);
        for (const Cell cell : cells) {
            table_.knock_stone(cell, random_shift(1, 15));
        }
        table_.leave(3);
        for (const Cell cell : cells) {
            table_.put_back(cell);
            table_.leave(1.5);
        }
    }

    void skip_turn() {
        const Seat early = next_in(truth_.state(), truth_.to_move());
        Game as_told = truth_;
        const std::vector<Move> moves = quiet_moves({SetTurn{early}}, 2, false);
        if (!moves.empty() && !fault_of(truth_.position(), moves[0]) && as_told.enter(moves[0]).size() == 1) {
            truth_.enter(SetTurn{early});
            make(moves[0]);
            wanted_.back().anyone = true;
            table_.leave(1.5);
            make_all({moves[1]});
        }
    }

    void move_unseen() {
        table_.cover_lens(true);
        make_all(quiet_moves({}, 1, true));
        table_.cover_lens(false);
        table_.wait(3);
    }

    /// The program is closed, and up to two stones are added before it is opened again.
    void resume() {
        const Game stored = table_.tracker.game();
        table_.cover_lens(true);
        const std::size_t first = wanted_.size();
        make_all(quiet_moves({}, static_cast<int>(random_() % 3), true));
        // Nothing shows their order.
        for (std::size_t index = first; index < wanted_.size(); ++index) {
            wanted_[index].any_order = true;
        }
        table_.restart(stored);
        seats_seen_.clear();
        table_.cover_lens(false);
        table_.wait(4);
    }

    /// The habits that come before a move.
    void indulge(Habit habit) {
        const auto [cell, colour] = random_stone();
        if (habit == Habit::foul || habit == Habit::foul_that_stands) {
            foul(habit == Habit::foul_that_stands);
        } else if (habit == Habit::lift_and_put_back) {
            table_.reach(cell);
            table_.lift(cell);
            table_.hover();
            table_.wait(6);
            table_.reach(cell);
            table_.put(cell, colour);
        } else if (habit == Habit::knock_camera) {
            const double degrees = static_cast<double>(random_() % 30) - 15;
            table_.knock(degrees, {random_() % 40 / 10.0, random_() % 40 / 10.0});
            table_.wait(1.5);
        } else if (habit == Habit::point) {
            table_.reach(cell);
            table_.wait(2);
            table_.leave(1);
        } else if (habit == Habit::scatter && figure().size() > 3) {
            scatter();
        } else if (habit == Habit::push && figure().size() > 2) {
            table_.reach(cell);
            table_.push(random_shift(0.8, 20));
            table_.leave();
        } else if (habit == Habit::foul_beside_resting_hand) {
            table_.rest_hand(another_seat());
            foul(false);
            table_.rest_hand(std::nullopt);
        } else if (habit == Habit::skip_turn) {
            skip_turn();
        } else if (habit == Habit::move_unseen) {
            move_unseen();
        } else if (habit == Habit::resume && figure().size() > 2) {
            resume();
        } else if (const Move alike = random_move(truth_.position(), false, true);
                   habit == Habit::swap_alike && is_alike_swap(truth_.position(), alike) &&
                   truth_.state().symbols.empty() && !truth_.state().last_turns) {
            make_all({alike});
        }
    }

    /// Leaves out only what the rulings read as something else.
    Habit random_habit() {
        const std::size_t drawn = random_() % turns_per_round_of_habits;
        const Habit habit = drawn < habits.size() ? habits.at(drawn) : Habit::none;
        // A slip in the order of turns shows only against seats that are known.
        const bool is_of_turn = habit == Habit::skip_turn || habit == Habit::swap_alike || habit == Habit::help;
        // A second hand from the wrong seat shows a skipped turn, or that no two alike were swapped.
        const bool is_second = habit == Habit::help && (last_habit_ == Habit::swap_alike || last_habit_ == Habit::help);
        return (is_of_turn && std::ssize(seats_seen_) < players()) || is_second ? Habit::none : habit;
    }

    void take_turn(bool messy) {
        const Habit habit = last_habit_ = messy ? random_habit() : Habit::none;
        indulge(habit);
        const Move move = random_move(truth_.position(), !one_in(3));
        if (const auto* add = std::get_if<Add>(&move); add != nullptr && habit == Habit::try_another_cell) {
            const Move tried = random_move(truth_.position(), true);
            table_.use_hand_of(truth_.to_move());
            table_.work(Add{add->colour, cells_of(tried)[0]});
            table_.hover(1.5);
            table_.wait(2.5);
            table_.reach(cells_of(tried)[0]);
            table_.lift(cells_of(tried)[0]);
        }
        make(move, habit == Habit::help ? std::optional(another_seat()) : std::nullopt);
        // With one colour or one cell in common, two moves can leave what one move or one foul would.
        if (habit == Habit::two_moves_at_once && !truth_.is_over() && std::holds_alternative<Add>(move)) {
            make_all(quiet_moves({}, 1, true));
        }
        table_.leave(truth_.is_over() || habit == Habit::help ? 4 : 1.5);
    }

    std::mt19937 random_;
    Game truth_;
    ImaginedTable table_;
    std::vector<Wanted> wanted_;
    Habit last_habit_ = Habit::none;
    std::set<Seat> seats_seen_;  ///< Since the tracker was started.
};

Tally play_seeded_games(const Misreading& misreading) {
    const auto setting = [](const char* name, int usual) {
        return std::getenv(name) != nullptr ? std::stoi(std::getenv(name)) : usual;
    };
    const int first = setting("MOLUS_FIRST_SEED", 0);
    Tally tally;
    for (int seed = first; seed < first + setting("MOLUS_SEEDED_GAMES", 100); ++seed) {
        if (const std::string fault = SeededGame(seed, misreading).add_to(tally); !fault.empty()) {
            std::cout << "seed " << seed << ": " << fault << std::endl;
        }
    }
    std::cout << tally.text() << '\n';
    return tally;
}

TEST(SeededGames, AreAllCleanWithAPerfectDetector) {
    const Tally tally = play_seeded_games({.sloppiness = 0.05});
    EXPECT_EQ(tally.clean, tally.games);
}

constexpr Misreading faulty{
    .missed = 0.02, .miscoloured = 0.02, .invented = 0.1, .sloppiness = 0.08, .arm_error = 0.15};

TEST(SeededGames, StayCleanWithMissedMiscolouredAndInventedStones) {
    const Tally tally = play_seeded_games(faulty);
    EXPECT_GE(tally.clean, 0.95 * tally.games);
    EXPECT_EQ(tally.false_alarms, 0);
    EXPECT_EQ(tally.false_endings, 0);
}

TEST(SeededGames, AFoulThatShowsAnEarlierSwapOfTwoAlikeIsPutOnTheRightPlayer) {
    Tally tally;
    for (const unsigned seed : {3000591, 3001273, 3002587, 3003409}) {
        std::ignore = SeededGame(seed, faulty).add_to(tally);
    }
    EXPECT_EQ(tally.false_alarms, 0);
}

}  // namespace
}  // namespace molus
