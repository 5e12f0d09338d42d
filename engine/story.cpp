#include "engine/story.h"

#include <algorithm>

#include "engine/hint.h"
#include "engine/rules.h"

namespace molus {
namespace {

constexpr std::size_t most_highlights = 4;
constexpr std::size_t turns_searched = 80;  // The last ones. Few games are half as long.

bool is_turn(const Entry& entry) {
    return std::holds_alternative<Move>(entry) || std::holds_alternative<SwapAlike>(entry) ||
           std::holds_alternative<LetStand>(entry);
}

/// The index in `earlier()` of the entry since which the winner's symbol has lain on the table.
std::optional<std::size_t> finishing_step(const Game& game) {
    const GameState& end = game.state();
    const Options& options = game.setup().options;
    if (options.mode != Mode::basic || !end.outcome || !end.outcome->winner) {
        return std::nullopt;
    }
    for (std::size_t step = game.earlier().size(); step-- > 0;) {
        const Figure& before = game.earlier()[step].state.position.figure;
        if (!find_any_symbol(before, end.cards[*end.outcome->winner], options.laying)) {
            return step;
        }
    }
    return std::nullopt;
}

/// One move of a finished game, judged by the cards as they were at its end, when any wrong one had been mended.
class PastTurn {
public:
    PastTurn(const Game& game, std::size_t step, int number)
        : cards_(game.state().cards),
          laying_(game.setup().options.laying),
          before_(game.earlier()[step].state),
          mover_(before_.to_move),
          played_(std::get<Move>(game.log()[game.earlier()[step].entry])),
          after_(after(before_.position, played_)),
          entries_(game.earlier()[step].entry),
          number_(number) {}

    [[nodiscard]] std::optional<Highlight> in_basic_game(std::optional<Seat> given_to) const {
        if (symbol_of(mover_, after_)) {
            return std::nullopt;
        }
        if (const std::optional<Move> win = finishing_move(mover_, before_.position)) {
            return highlight(Highlight::Kind::missed_win, mover_, after(before_.position, *win), win);
        }
        if (given_to) {
            return highlight(Highlight::Kind::gift, *given_to, after_);
        }
        for (const Seat other : others()) {
            if (has_turn_left(before_, other) && symbol_of(other, before_.position) && !symbol_of(other, after_)) {
                return highlight(Highlight::Kind::broken_symbol, other, before_.position);
            }
        }
        const Seat next = next_in(before_, mover_);
        const std::optional<Move> threat = finishing_move(next, before_.position);
        if (has_turn_left(before_, next) && threat && !symbol_of(next, after_) && !finishing_move(next, after_)) {
            return highlight(Highlight::Kind::block, next, after(before_.position, *threat));
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Highlight> in_elimination() const {
        if (symbol_of(mover_, after_)) {
            return highlight(Highlight::Kind::own_goal, mover_, after_);
        }
        const std::vector<Seat> rivals = others();
        if (std::ranges::any_of(rivals, [&](Seat other) { return symbol_of(other, after_).has_value(); })) {
            return std::nullopt;
        }
        for (const Seat other : rivals) {
            const std::optional<Move> blow = finishing_move(other, before_.position);
            if (blow && !symbol_of(mover_, after(before_.position, *blow))) {
                return highlight(Highlight::Kind::missed_knockout, other, after(before_.position, *blow), blow);
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] std::vector<Seat> others() const {
        std::vector<Seat> seats;
        for (Seat seat = next_in(before_, mover_); seat != mover_; seat = next_in(before_, seat)) {
            seats.push_back(seat);
        }
        return seats;
    }

    [[nodiscard]] std::optional<PlacedSymbol> symbol_of(Seat seat, const Position& position) const {
        return find_any_symbol(position.figure, cards_[seat], laying_);
    }

    [[nodiscard]] std::optional<Move> finishing_move(Seat seat, const Position& position) const {
        return move_to_symbol(position, cards_[seat], laying_);
    }

    /// The owner's symbol lies in `showing`.
    [[nodiscard]] Highlight highlight(Highlight::Kind kind, Seat owner, const Position& showing,
                                      const std::optional<Move>& better = {}) const {
        const PlacedSymbol symbol = symbol_of(owner, showing).value();
        return {kind,        mover_,  owner,
                entries_,    number_, before_.position.figure,
                played_,     better,  cards_[owner][symbol.card],
                symbol.cells};
    }

    const std::vector<std::vector<Card>>& cards_;
    Laying laying_;
    const GameState& before_;
    Seat mover_;
    Move played_;
    Position after_;
    std::size_t entries_;
    int number_;
};

}  // namespace

std::optional<Seat> who_finished_symbol(const Game& game) {
    const std::optional<std::size_t> step = finishing_step(game);
    if (!step || !is_turn(game.log()[game.earlier()[*step].entry])) {
        return std::nullopt;
    }
    const Seat mover = game.earlier()[*step].state.to_move;
    return mover == game.state().outcome->winner ? std::nullopt : std::optional(mover);
}

int turns_in(const Game& game) {
    return static_cast<int>(std::ranges::count_if(
        game.earlier(), [&](const Game::Earlier& step) { return is_turn(game.log()[step.entry]); }));
}

std::vector<Highlight> highlights_of(const Game& game) {
    const std::optional<std::size_t> finishing = who_finished_symbol(game) ? finishing_step(game) : std::nullopt;
    const std::size_t steps = game.is_over() ? game.earlier().size() : 0;
    std::vector<Highlight> found;
    int number = turns_in(game);
    for (std::size_t step = steps; step-- > 0 && steps - step <= turns_searched;) {
        const Entry& entry = game.log()[game.earlier()[step].entry];
        if (std::holds_alternative<Move>(entry)) {
            const PastTurn turn(game, step, number);
            const std::optional<Highlight> highlight =
                game.setup().options.mode == Mode::elimination
                    ? turn.in_elimination()
                    : turn.in_basic_game(step == finishing ? game.state().outcome->winner : std::nullopt);
            // A chance that stayed open for several turns is told once.
            const auto is_like_it = [&](const Highlight& later) {
                return later.kind == highlight->kind && later.other == highlight->other;
            };
            if (highlight && std::ranges::none_of(found, is_like_it)) {
                found.push_back(*highlight);
            }
        }
        number -= is_turn(entry) ? 1 : 0;
    }
    std::ranges::stable_sort(found, {}, &Highlight::kind);
    found.resize(std::min(found.size(), most_highlights));
    std::ranges::sort(found, {}, &Highlight::entries);
    return found;
}

Game to_try_again(const Game& game, std::size_t entries) {
    Setup setup = game.setup();
    setup.options.open_cards = true;
    for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
        setup.players[seat].cards = game.state().cards[seat];
    }
    Game again(setup);
    for (const Game::Earlier& step : game.earlier()) {
        const Entry& entry = game.log()[step.entry];
        // A mended card can end the game sooner. An ending that was overruled at the time does not.
        const bool goes_on = !again.is_over() || step.state.outcome;
        if (step.entry < entries && goes_on && !std::holds_alternative<ChangeCard>(entry)) {
            again.enter(entry);
        }
    }
    return again;
}

}  // namespace molus
