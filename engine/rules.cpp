#include "engine/rules.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace molus {
namespace {

std::set<Seat> seats_still_in(const GameState& state) {
    std::set<Seat> seats;
    for (Seat seat = 0; seat < std::ssize(state.presence); ++seat) {
        if (state.presence[seat] == Presence::playing) {
            seats.insert(seat);
        }
    }
    return seats;
}

std::set<Seat> seats_with_symbol(const GameState& state, Laying laying) {
    std::set<Seat> seats = seats_still_in(state);
    std::erase_if(seats, [&](Seat seat) { return !find_any_symbol(state.position.figure, state.cards[seat], laying); });
    return seats;
}

void end_in_win(GameState& state, Seat winner, std::vector<Event>& events) {
    state.outcome = Outcome{Outcome::Kind::win, winner};
    events.push_back({.kind = Event::Kind::win, .player = winner});
}

void end_in_draw(GameState& state, std::vector<Event>& events) {
    state.outcome = Outcome{Outcome::Kind::draw};
    events.push_back({.kind = Event::Kind::draw});
}

bool last_round_is_spent(const GameState& state) {
    const auto is_in = [&](Seat seat) { return state.presence[seat] == Presence::playing; };
    return state.last_turns && std::ranges::none_of(*state.last_turns, is_in);
}

void pass_turn(GameState& state) {
    if (!state.turn_passed || state.presence[state.to_move] != Presence::playing) {
        state.to_move = next_in(state, state.to_move);
    }
    state.turn_passed = true;
}

void tell_new_symbols(const std::set<Seat>& before, const std::set<Seat>& now, Notice notice,
                      std::vector<Event>& events) {
    std::vector<Seat> appeared;
    std::ranges::set_difference(now, before, std::back_inserter(appeared));
    if (!appeared.empty() && notice != Notice::silent) {
        events.push_back(
            {.kind = Event::Kind::symbol, .players = notice == Notice::named ? appeared : std::vector<Seat>{}});
    }
}

void settle_basic(GameState& state, const Options& options, std::vector<Event>& events) {
    const std::set<Seat> symbols = seats_with_symbol(state, options.laying);
    if (state.last_mover && symbols.contains(*state.last_mover)) {
        return end_in_win(state, *state.last_mover, events);
    }
    if (last_round_is_spent(state)) {
        return end_in_draw(state, events);
    }
    pass_turn(state);
    if (symbols.contains(state.to_move)) {
        return end_in_win(state, state.to_move, events);
    }
    tell_new_symbols(state.symbols, symbols, notice_in_force(options), events);
    state.symbols = symbols;
}

void settle_elimination(GameState& state, const Options& options, std::vector<Event>& events) {
    const std::set<Seat> told = std::exchange(state.just_out, seats_with_symbol(state, options.laying));
    for (const Seat seat : state.just_out) {
        state.presence[seat] = Presence::eliminated;
        if (!told.contains(seat)) {
            events.push_back({.kind = Event::Kind::eliminated, .player = seat});
        }
    }
    const std::set<Seat> still_in = seats_still_in(state);
    if (still_in.size() == 1) {
        return end_in_win(state, *still_in.begin(), events);
    }
    if (still_in.empty() || last_round_is_spent(state)) {
        return end_in_draw(state, events);
    }
    pass_turn(state);
}

}  // namespace

GameState opening_state(const Setup& setup) {
    GameState state;
    state.position = opening_position(setup.options);
    for (const Player& player : setup.players) {
        state.cards.push_back(player.cards);
        state.presence.push_back(Presence::playing);
    }
    state.to_move = setup.first;
    state.symbols = seats_with_symbol(state, setup.options.laying);
    return state;
}

Seat next_in(const GameState& state, Seat seat) {
    const auto players = static_cast<int>(state.presence.size());
    for (int step = 1; step < players; ++step) {
        if (const Seat next = (seat + step) % players; state.presence[next] == Presence::playing) {
            return next;
        }
    }
    return seat;
}

bool has_turn_left(const GameState& state, Seat seat) {
    return !state.last_turns || state.last_turns->contains(seat);
}

std::vector<Event> take_turn(GameState& state, const Options& options, Position position) {
    state.position = std::move(position);
    state.last_mover = state.to_move;
    state.just_out.clear();
    state.turn_passed = false;
    if (state.last_turns) {
        state.last_turns->erase(state.to_move);
    }
    return settle(state, options);
}

std::vector<Event> settle(GameState& state, const Options& options) {
    const bool pool_is_used_up = pool_is_empty(state.position);
    if (!pool_is_used_up) {
        state.last_turns.reset();  // Only a correction refills the pool.
    }
    std::vector<Event> events;
    if (options.mode == Mode::basic) {
        settle_basic(state, options, events);
    } else {
        settle_elimination(state, options, events);
    }
    if (!state.outcome && pool_is_used_up && !state.last_turns) {
        state.last_turns = seats_still_in(state);
        events.push_back({.kind = Event::Kind::last_round});
    }
    return events;
}

}  // namespace molus
