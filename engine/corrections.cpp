#include "engine/corrections.h"

#include <algorithm>
#include <cstdlib>

#include "engine/base/input_error.h"
#include "engine/limits.h"
#include "engine/rules.h"

namespace molus {
namespace {

std::vector<Event> told_as(Correction correction, std::optional<Seat> player, std::vector<Event> following = {}) {
    following.insert(following.begin(),
                     Event{.kind = Event::Kind::corrected, .player = player, .correction = correction});
    return following;
}

void check_seat(const GameState& state, Seat seat) {
    if (seat < 0 || seat >= std::ssize(state.presence)) {
        throw InputError(translated("there is no player {}: the players are 0 to {}", seat, state.presence.size() - 1));
    }
    if (state.presence[seat] == Presence::left) {
        throw InputError(translated("player {} has left the game", seat));
    }
}

void check_in_set(const Position& position, Colour colour) {
    if (!position.stock.contains(colour)) {
        throw InputError(translated("{} is not one of this game's colours", name_of(colour)));
    }
}

Position showing(Position position, const Figure& figure) {
    if (figure.empty() || figure.size() > limits::figure_stones) {
        throw InputError(translated("a figure has 1 to {} stones, not {}", limits::figure_stones, figure.size()));
    }
    if (count_of(figure, Colour::diamond) > 1) {
        throw InputError(translated("a figure can't have more than one diamond"));
    }
    for (const auto& [cell, colour] : figure) {
        if (colour != Colour::diamond) {
            check_in_set(position, colour);
        }
        if (std::max(std::abs(cell.x), std::abs(cell.y)) > limits::coordinate) {
            throw InputError(translated("the cell {} is too far away", to_text(cell)));
        }
    }
    position.figure = figure;
    position.last_move.reset();
    return position;
}

bool has_alike_neighbours(const Figure& figure) {
    return std::ranges::any_of(figure, [&](const auto& stone) {
        return std::ranges::any_of(sides, [&](Cell side) {
            const auto other = figure.find(stone.first + side);
            return other != figure.end() && other->second == stone.second;
        });
    });
}

bool is_abandoned(const GameState& state) {
    return state.outcome && state.outcome->kind == Outcome::Kind::abandoned;
}

bool enough_are_here(const GameState& state) {
    const auto is_here = [](Presence presence) { return presence != Presence::left; };
    return std::ranges::count_if(state.presence, is_here) >= limits::fewest_players;
}

/// Withdraws the ending and the latest eliminations, so that they can be judged again.
void reopen(GameState& state) {
    state.outcome.reset();
    for (const Seat seat : state.just_out) {
        state.presence[seat] = Presence::playing;
    }
}

void check_can_go_on(const GameState& state) {
    if (!enough_are_here(state)) {
        throw InputError(translated("too few players are left to go on"));
    }
}

/// After a correction that moves no stone. An abandoned game stays abandoned.
std::vector<Event> judge_again(GameState& state, const Options& options) {
    if (is_abandoned(state) || !enough_are_here(state)) {
        return {};
    }
    reopen(state);
    return settle(state, options);
}

std::vector<Event> count_as_turn(GameState& state, const Options& options, Correction correction, Position position) {
    check_can_go_on(state);
    if (state.outcome) {
        reopen(state);
        if (!state.turn_passed || state.presence[state.to_move] != Presence::playing) {
            state.to_move = next_in(state, state.to_move);
        }
    }
    const Seat mover = state.to_move;
    return told_as(correction, mover, take_turn(state, options, std::move(position)));
}

}  // namespace

std::vector<Event> correct(GameState& state, const Options& options, const LetStand& foul) {
    return count_as_turn(state, options, Correction::let_stand, showing(state.position, foul.figure));
}

std::vector<Event> correct(GameState& state, const Options& options, const SwapAlike& /*swap*/) {
    if (!has_alike_neighbours(state.position.figure)) {
        throw InputError(translated("no two stones of one colour lie side by side"));
    }
    Position position = state.position;
    position.last_move.reset();
    return count_as_turn(state, options, Correction::swap_alike, std::move(position));
}

std::vector<Event> correct(GameState& state, const Options& options, const TakeTable& table) {
    check_can_go_on(state);
    state.position = showing(state.position, table.figure);
    // Anybody may have made the difference, so it can confirm the last mover's win but not hand them one.
    if (!state.outcome || state.outcome->winner != state.last_mover) {
        state.last_mover.reset();
    }
    reopen(state);
    return told_as(Correction::take_table, std::nullopt, settle(state, options));
}

std::vector<Event> correct(GameState& state, const Options& options, const SetTurn& turn) {
    check_can_go_on(state);
    check_seat(state, turn.seat);
    if (state.presence[turn.seat] == Presence::eliminated) {
        throw InputError(translated("player {} is out", turn.seat));
    }
    reopen(state);
    // Until somebody has had their last turn, the round can begin anywhere and still give everybody one.
    bool is_under_way = false;
    for (Seat seat = 0; seat < std::ssize(state.presence); ++seat) {
        is_under_way = is_under_way || (state.presence[seat] == Presence::playing && !has_turn_left(state, seat));
    }
    while (turn.skips && is_under_way && has_turn_left(state, turn.seat) && state.to_move != turn.seat) {
        state.last_turns->erase(state.to_move);
        state.to_move = (state.to_move + 1) % static_cast<Seat>(state.presence.size());
    }
    state.to_move = turn.seat;
    state.turn_passed = true;
    state.last_mover.reset();
    state.position.last_move.reset();
    if (state.last_turns) {
        state.last_turns->insert(turn.seat);
    }
    return told_as(Correction::set_turn, turn.seat, settle(state, options));
}

std::vector<Event> correct(GameState& state, const Options& options, const SetStock& stock) {
    check_in_set(state.position, stock.colour);
    const int on_figure = count_of(state.position.figure, stock.colour);
    if (stock.count < on_figure || stock.count > limits::stock) {
        throw InputError(translated("the set can have {} to {} {} stones now, not {}", on_figure, limits::stock,
                                    name_of(stock.colour), stock.count));
    }
    state.position.stock[stock.colour] = stock.count;
    return told_as(Correction::set_stock, std::nullopt, judge_again(state, options));
}

std::vector<Event> correct(GameState& state, const Options& options, const ChangeCard& change) {
    check_seat(state, change.seat);
    std::vector<Card>& hand = state.cards[change.seat];
    if (change.index < 0 || change.index >= std::ssize(hand)) {
        throw InputError(translated("player {} has no card {}", change.seat, change.index));
    }
    check(change.card, options.colours);
    hand[change.index] = change.card;
    if (state.presence[change.seat] == Presence::eliminated) {
        state.just_out.insert(change.seat);  // It may have been the wrong card that put them out.
    }
    return told_as(Correction::change_card, change.seat, judge_again(state, options));
}

std::vector<Event> correct(GameState& state, const Options& options, const Leave& leave) {
    check_seat(state, leave.seat);
    state.presence[leave.seat] = Presence::left;
    state.just_out.erase(leave.seat);
    if (state.outcome) {
        return told_as(Correction::leave, leave.seat);
    }
    if (options.mode == Mode::basic && !enough_are_here(state)) {
        return told_as(Correction::leave, leave.seat, correct(state, options, Abandon{}));
    }
    reopen(state);
    return told_as(Correction::leave, leave.seat, settle(state, options));
}

std::vector<Event> correct(GameState& state, const Options& /*options*/, const Abandon& /*abandon*/) {
    if (is_abandoned(state)) {
        throw InputError(translated("the game has already been abandoned"));
    }
    state.outcome = Outcome{Outcome::Kind::abandoned};
    return told_as(Correction::abandon, std::nullopt);
}

}  // namespace molus
