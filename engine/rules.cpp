#include "engine/rules.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace molus {
namespace {

std::set<Seat> seats_still_in(const Standing& standing) {
    std::set<Seat> seats;
    for (Seat seat = 0; seat < std::ssize(standing.presence); ++seat) {
        if (standing.presence[seat] == Presence::playing) {
            seats.insert(seat);
        }
    }
    return seats;
}

std::set<Seat> seats_with_symbol(const Standing& standing, Laying laying) {
    const auto on_table = [&](const Card& card) {
        return find_symbol(standing.position.figure, card, laying).has_value();
    };
    std::set<Seat> seats = seats_still_in(standing);
    std::erase_if(seats, [&](Seat seat) { return std::ranges::none_of(standing.cards[seat], on_table); });
    return seats;
}

void end_in_win(Standing& standing, Seat winner, std::vector<Event>& events) {
    standing.outcome = Outcome{Outcome::Kind::win, winner};
    events.push_back({.kind = Event::Kind::win, .player = winner});
}

void end_in_draw(Standing& standing, std::vector<Event>& events) {
    standing.outcome = Outcome{Outcome::Kind::draw};
    events.push_back({.kind = Event::Kind::draw});
}

bool last_round_is_spent(const Standing& standing) {
    const auto is_in = [&](Seat seat) { return standing.presence[seat] == Presence::playing; };
    return standing.last_turns && std::ranges::none_of(*standing.last_turns, is_in);
}

void pass_turn(Standing& standing) {
    if (!standing.turn_passed || standing.presence[standing.to_move] != Presence::playing) {
        standing.to_move = next_in(standing, standing.to_move);
    }
    standing.turn_passed = true;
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

void settle_basic(Standing& standing, const Options& options, std::vector<Event>& events) {
    const std::set<Seat> symbols = seats_with_symbol(standing, options.laying);
    if (standing.last_mover && symbols.contains(*standing.last_mover)) {
        return end_in_win(standing, *standing.last_mover, events);
    }
    if (last_round_is_spent(standing)) {
        return end_in_draw(standing, events);
    }
    pass_turn(standing);
    if (symbols.contains(standing.to_move)) {
        return end_in_win(standing, standing.to_move, events);
    }
    tell_new_symbols(standing.symbols, symbols, notice_in_force(options), events);
    standing.symbols = symbols;
}

void settle_elimination(Standing& standing, const Options& options, std::vector<Event>& events) {
    const std::set<Seat> told = std::exchange(standing.just_out, seats_with_symbol(standing, options.laying));
    for (const Seat seat : standing.just_out) {
        standing.presence[seat] = Presence::eliminated;
        if (!told.contains(seat)) {
            events.push_back({.kind = Event::Kind::eliminated, .player = seat});
        }
    }
    const std::set<Seat> still_in = seats_still_in(standing);
    if (still_in.size() == 1) {
        return end_in_win(standing, *still_in.begin(), events);
    }
    if (still_in.empty() || last_round_is_spent(standing)) {
        return end_in_draw(standing, events);
    }
    pass_turn(standing);
}

}  // namespace

Standing opening_standing(const Setup& setup) {
    Standing standing;
    standing.position = opening_position(setup.options);
    for (const Player& player : setup.players) {
        standing.cards.push_back(player.cards);
        standing.presence.push_back(Presence::playing);
    }
    standing.to_move = setup.first;
    standing.symbols = seats_with_symbol(standing, setup.options.laying);
    return standing;
}

Seat next_in(const Standing& standing, Seat seat) {
    const auto players = static_cast<int>(standing.presence.size());
    for (int step = 1; step < players; ++step) {
        if (const Seat next = (seat + step) % players; standing.presence[next] == Presence::playing) {
            return next;
        }
    }
    return seat;
}

std::vector<Event> take_turn(Standing& standing, const Options& options, Position position) {
    standing.position = std::move(position);
    standing.last_mover = standing.to_move;
    standing.just_out.clear();
    standing.turn_passed = false;
    if (standing.last_turns) {
        standing.last_turns->erase(standing.to_move);
    }
    return settle(standing, options);
}

std::vector<Event> settle(Standing& standing, const Options& options) {
    const bool pool_is_used_up = pool_is_empty(standing.position);
    if (!pool_is_used_up) {
        standing.last_turns.reset();  // Only a correction refills the pool.
    }
    std::vector<Event> events;
    if (options.mode == Mode::basic) {
        settle_basic(standing, options, events);
    } else {
        settle_elimination(standing, options, events);
    }
    if (!standing.outcome && pool_is_used_up && !standing.last_turns) {
        standing.last_turns = seats_still_in(standing);
        events.push_back({.kind = Event::Kind::last_round});
    }
    return events;
}

}  // namespace molus
