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

void check_seat(const Standing& standing, Seat seat) {
    if (seat < 0 || seat >= std::ssize(standing.presence)) {
        throw InputError(
            translated("there is no player {}: the players are 0 to {}", seat, standing.presence.size() - 1));
    }
    if (standing.presence[seat] == Presence::left) {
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

bool is_abandoned(const Standing& standing) {
    return standing.outcome && standing.outcome->kind == Outcome::Kind::abandoned;
}

bool enough_are_here(const Standing& standing) {
    const auto is_here = [](Presence presence) { return presence != Presence::left; };
    return std::ranges::count_if(standing.presence, is_here) >= limits::fewest_players;
}

/// Withdraws the ending and the latest eliminations, so that they can be judged again.
void reopen(Standing& standing) {
    standing.outcome.reset();
    for (const Seat seat : standing.just_out) {
        standing.presence[seat] = Presence::playing;
    }
}

void check_can_go_on(const Standing& standing) {
    if (!enough_are_here(standing)) {
        throw InputError(translated("too few players are left to go on"));
    }
}

/// After a correction that moves no stone. An abandoned game stays abandoned.
std::vector<Event> judge_again(Standing& standing, const Options& options) {
    if (is_abandoned(standing) || !enough_are_here(standing)) {
        return {};
    }
    reopen(standing);
    return settle(standing, options);
}

std::vector<Event> count_as_turn(Standing& standing, const Options& options, Correction correction, Position position) {
    check_can_go_on(standing);
    if (standing.outcome) {
        reopen(standing);
        if (!standing.turn_passed || standing.presence[standing.to_move] != Presence::playing) {
            standing.to_move = next_in(standing, standing.to_move);
        }
    }
    const Seat mover = standing.to_move;
    return told_as(correction, mover, take_turn(standing, options, std::move(position)));
}

}  // namespace

std::vector<Event> correct(Standing& standing, const Options& options, const LetStand& foul) {
    return count_as_turn(standing, options, Correction::let_stand, showing(standing.position, foul.figure));
}

std::vector<Event> correct(Standing& standing, const Options& options, const SwapAlike& /*swap*/) {
    if (!has_alike_neighbours(standing.position.figure)) {
        throw InputError(translated("no two stones of one colour lie side by side"));
    }
    Position position = standing.position;
    position.last_move.reset();
    return count_as_turn(standing, options, Correction::swap_alike, std::move(position));
}

std::vector<Event> correct(Standing& standing, const Options& options, const TakeTable& table) {
    check_can_go_on(standing);
    standing.position = showing(standing.position, table.figure);
    // Anybody may have made the difference, so it can confirm the last mover's win but not hand them one.
    if (!standing.outcome || standing.outcome->winner != standing.last_mover) {
        standing.last_mover.reset();
    }
    reopen(standing);
    return told_as(Correction::take_table, std::nullopt, settle(standing, options));
}

std::vector<Event> correct(Standing& standing, const Options& options, const SetTurn& turn) {
    check_can_go_on(standing);
    check_seat(standing, turn.seat);
    if (standing.presence[turn.seat] == Presence::eliminated) {
        throw InputError(translated("player {} is out", turn.seat));
    }
    reopen(standing);
    standing.to_move = turn.seat;
    standing.turn_passed = true;
    standing.last_mover.reset();
    standing.position.last_move.reset();
    if (standing.last_turns) {
        standing.last_turns->insert(turn.seat);
    }
    return told_as(Correction::set_turn, turn.seat, settle(standing, options));
}

std::vector<Event> correct(Standing& standing, const Options& options, const SetStock& stock) {
    check_in_set(standing.position, stock.colour);
    const int on_figure = count_of(standing.position.figure, stock.colour);
    if (stock.count < on_figure || stock.count > limits::stock) {
        throw InputError(translated("the set can have {} to {} {} stones now, not {}", on_figure, limits::stock,
                                    name_of(stock.colour), stock.count));
    }
    standing.position.stock[stock.colour] = stock.count;
    return told_as(Correction::set_stock, std::nullopt, judge_again(standing, options));
}

std::vector<Event> correct(Standing& standing, const Options& options, const ChangeCard& change) {
    check_seat(standing, change.seat);
    std::vector<Card>& hand = standing.cards[change.seat];
    if (change.index < 0 || change.index >= std::ssize(hand)) {
        throw InputError(translated("player {} has no card {}", change.seat, change.index));
    }
    check(change.card, options.colours);
    hand[change.index] = change.card;
    if (standing.presence[change.seat] == Presence::eliminated) {
        standing.just_out.insert(change.seat);  // It may have been the wrong card that put them out.
    }
    return told_as(Correction::change_card, change.seat, judge_again(standing, options));
}

std::vector<Event> correct(Standing& standing, const Options& options, const Leave& leave) {
    check_seat(standing, leave.seat);
    standing.presence[leave.seat] = Presence::left;
    standing.just_out.erase(leave.seat);
    if (standing.outcome) {
        return told_as(Correction::leave, leave.seat);
    }
    if (options.mode == Mode::basic && !enough_are_here(standing)) {
        return told_as(Correction::leave, leave.seat, correct(standing, options, Abandon{}));
    }
    reopen(standing);
    return told_as(Correction::leave, leave.seat, settle(standing, options));
}

std::vector<Event> correct(Standing& standing, const Options& /*options*/, const Abandon& /*abandon*/) {
    if (is_abandoned(standing)) {
        throw InputError(translated("the game has already been abandoned"));
    }
    standing.outcome = Outcome{Outcome::Kind::abandoned};
    return told_as(Correction::abandon, std::nullopt);
}

}  // namespace molus
