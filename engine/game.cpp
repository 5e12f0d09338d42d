#include "engine/game.h"

#include <algorithm>

#include "engine/base/input_error.h"
#include "engine/base/overloaded.h"
#include "engine/corrections.h"
#include "engine/limits.h"
#include "engine/rules.h"

namespace molus {
namespace {

std::optional<Event> foul_in(const GameState& state, const Move& move) {
    if (state.outcome) {
        return Event{.kind = Event::Kind::illegal, .reason = Reason::game_over};
    }
    if (const std::optional<Reason> reason = fault_of(state.position, move)) {
        return Event{.kind = Event::Kind::illegal, .player = state.to_move, .reason = reason};
    }
    return std::nullopt;
}

std::vector<Event> play_legal(GameState& state, const Options& options, const Move& move) {
    const Event told{.kind = Event::Kind::move, .player = state.to_move, .move = move};
    std::vector<Event> events = take_turn(state, options, after(state.position, move));
    events.insert(events.begin(), told);
    return events;
}

}  // namespace

Game::Game(Setup setup) : setup_(std::move(setup)) {
    check(setup_);
    state_ = opening_state(setup_);
}

std::vector<Event> Game::enter(const Entry& entry) {
    if (const auto* move = std::get_if<Move>(&entry)) {
        if (std::optional<Event> foul = foul_in(state_, *move)) {
            return {std::move(*foul)};
        }
    }
    const bool is_way_out = std::holds_alternative<Undo>(entry) || std::holds_alternative<Abandon>(entry);
    if (const std::size_t most = is_way_out ? limits::log_entries : limits::entries_in_play; log_.size() >= most) {
        throw InputError(translated("a game can have at most {} moves and corrections", most));
    }
    // Working on a copy leaves the game as it was if the entry is refused.
    GameState next = state_;
    std::vector<Event> events =
        std::visit(Overloaded{[&](const Move& move) { return play_legal(next, setup_.options, move); },
                              [&](const Undo&) { return undo(); },
                              [&](const auto& correction) { return correct(next, setup_.options, correction); }},
                   entry);
    if (!std::holds_alternative<Undo>(entry)) {
        earlier_.push_back({log_.size(), std::move(state_)});
        state_ = std::move(next);
    }
    log_.push_back(entry);
    history_.push_back({events});
    return events;
}

std::vector<Event> Game::undo() {
    if (earlier_.empty()) {
        throw InputError(translated("there is nothing to undo"));
    }
    Step& step = history_[earlier_.back().entry];
    step.undone = true;
    state_ = std::move(earlier_.back().state);
    earlier_.pop_back();
    const Event& taken_back = step.events.front();
    return {{.kind = Event::Kind::corrected,
             .player = taken_back.player,
             .move = taken_back.move,
             .correction = Correction::undo}};
}

std::optional<Position> Game::position_before() const {
    return earlier_.empty() ? std::nullopt : std::optional(earlier_.back().state.position);
}

Game rewound(const Game& game, std::size_t entries) {
    Game earlier(game.setup());
    for (std::size_t index = 0; index < std::min(entries, game.log().size()); ++index) {
        earlier.enter(game.log()[index]);
    }
    return earlier;
}

}  // namespace molus
