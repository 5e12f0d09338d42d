#include "vision/tracking/turns.h"

#include <algorithm>
#include <numeric>

#include "engine/rules.h"

namespace molus {
namespace {

// In nats, for entering two moves against the order that was seen.
constexpr double seen_otherwise = 7;  // The later was seen not yet begun when the earlier was done.
constexpr double other_hands_order = 2.5;
constexpr double seemed_otherwise = 0.3;

constexpr std::size_t most_permuted = 4;  // Moves. The orders grow with the factorial of this.
constexpr std::size_t most_accounts = 6;

/// When a move was made, and by which arm.
struct Deed {
    Move move;
    Seconds as_before = long_ago;
    Seconds as_now = long_ago;
    std::optional<Work> work;
};

Deed deed_at(const std::vector<Cell>& cells, const Sighting& sighting, const VisitEvidence& evidence) {
    Deed deed;
    for (const Cell cell : cells) {
        const Spot* spot = sighting.cells.at(cell).spot;
        if (spot != nullptr && spot->replaced > deed.as_now) {
            deed.as_before = spot->as_before;
            deed.as_now = spot->replaced;
            const auto work = evidence.reaches.work_on(*spot, evidence.since, evidence.observation.plane);
            deed.work = work ? work : deed.work;
        }
    }
    return deed;
}

double cost_of_order(const Deed& first, const Deed& next) {
    if (next.as_now <= first.as_before) {
        return seen_otherwise;
    }
    if (first.work && next.work && first.work->arm != next.work->arm) {
        return next.work->time < first.work->time ? other_hands_order : 0;
    }
    return next.as_before + next.as_now < first.as_before + first.as_now ? seemed_otherwise : 0;
}

Seating::Costs costs_of(const History& history, double bearing, const VisitEvidence& evidence) {
    return history.seating.costs(bearing, static_cast<int>(history.line->standing.presence.size()),
                                 evidence.policy.arm_spread);
}

/// The other seat that such an arm most likely came from, and what that costs with the help.
std::pair<double, Seat> likeliest_helper(Seat mover, const History& history, const Seating::Costs& costs,
                                         const VisitEvidence& evidence) {
    const Standing& standing = history.leading_edge()->standing;
    std::pair<double, Seat> best{std::numeric_limits<double>::infinity(), mover};
    for (Seat seat = 0; seat < std::ssize(standing.presence); ++seat) {
        const double help =
            seat == next_in(standing, mover) ? evidence.policy.help_from_next_seat : evidence.policy.help;
        if (seat != mover) {
            best = std::min(best, {help + costs.at(seat), seat});
        }
    }
    return best;
}

/// Such moves are no fouls, and are dropped.
History played_on_after_the_end(History history, std::size_t moves, const Policy& policy) {
    history.weight -= policy.move_after_end * static_cast<double>(moves);
    return history;
}

void extend_by(const History& history, const Deed& deed, const VisitEvidence& evidence, Histories& extended) {
    const Policy& policy = evidence.policy;
    const Line& edge = *history.leading_edge();
    const Seat mover = edge.standing.to_move;
    // Any hand may lay a computer's move, and tells nothing by it.
    const auto bearing = deed.work && history.seating.has_arms(mover) ? deed.work->bearing : std::nullopt;
    const auto add = [&](const Line::Ptr& before, Seat hand, double cost) -> const Line* {
        const Line::Ptr line = before ? before->then(deed.move) : nullptr;
        if (line) {
            History& next = extended.emplace_back(history);
            (next.trouble && next.trouble->onward ? next.trouble->onward : next.line) = line;
            next.weight -= cost;
            const Seat player = before->standing.to_move;
            next.attribution = hand == player ? std::nullopt : std::optional(Attribution{player, hand});
            if (bearing) {
                next.seating.learn(hand, *bearing);
            }
        }
        return line.get();
    };
    if (edge.is_over()) {
        return extended.push_back(played_on_after_the_end(history, 1, policy));
    }
    const Seating::Costs costs = bearing ? costs_of(history, *bearing, evidence) : Seating::Costs{};
    add(history.leading_edge(), mover, costs.at(mover));
    if (!bearing) {
        return;
    }
    const auto [cost, helper] = likeliest_helper(mover, history, costs, evidence);
    const Line* helped = add(history.leading_edge(), helper, cost);
    if (helped != nullptr && helper == next_in(edge.standing, mover) && !ends_alike(edge, *helped)) {
        // No later correction of the turn could undo this ending, so a skipped turn is weighed at once.
        add(edge.then(SetTurn{helper}), helper, cost + 2 * policy.skip_after_help);
    }
    // Only hands that come one seat early show a skipped turn. Two parents may each move for a child.
    if (history.attribution && history.attribution->hand == mover) {
        const Seat early = next_in(edge.standing, mover);
        add(edge.then(SetTurn{early}), early, policy.skip_after_help + costs.at(early));
    }
}

}  // namespace

Histories after_moves(const History& history, const std::vector<Move>& moves, const Sighting& sighting,
                      const VisitEvidence& evidence) {
    if (history.leading_edge()->is_over()) {
        return {played_on_after_the_end(history, moves.size(), evidence.policy)};
    }
    std::vector<Deed> deeds;
    Position end = history.leading_edge()->position();
    for (const Move& move : moves) {
        deeds.push_back(deed_at(cells_of(move), sighting, evidence));
        deeds.back().move = move;
        end = moves.size() > 1 ? after(std::move(end), move) : std::move(end);
    }
    std::vector<std::size_t> order(deeds.size());
    std::iota(order.begin(), order.end(), 0);
    Histories all;
    do {
        Position position = history.leading_edge()->position();
        Histories accounts{history};
        for (std::size_t step = 0; step < order.size() && moves.size() > 1; ++step) {
            if (fault_of(position, deeds[order[step]].move)) {
                break;
            }
            position = after(std::move(position), deeds[order[step]].move);
            for (std::size_t later = step + 1; later < order.size(); ++later) {
                accounts[0].weight -= cost_of_order(deeds[order[step]], deeds[order[later]]);
            }
        }
        for (std::size_t step = 0; step < order.size() && position.figure == end.figure; ++step) {
            for (const History& account : std::exchange(accounts, {})) {
                extend_by(account, deeds[order[step]], evidence, accounts);
            }
            std::ranges::stable_sort(accounts, std::greater{}, &History::weight);
            accounts.resize(std::min(accounts.size(), most_accounts));
        }
        if (position.figure == end.figure) {
            std::ranges::move(accounts, std::back_inserter(all));
        }
    } while (std::next_permutation(order.end() - std::min(order.size(), most_permuted), order.end()));
    return all;
}

std::optional<History> after_alike_swap(const History& history, const Sighting& sighting,
                                        const VisitEvidence& evidence) {
    const Policy& policy = evidence.policy;
    const auto work_at = [&](const CellSight& sight) {
        const auto work = sight.spot != nullptr && sight.touched
                              ? evidence.reaches.work_at(sight.spot->centre, evidence.since, evidence.observation.time,
                                                         evidence.observation.plane)
                              : std::nullopt;
        return work && work->bearing && work->dwell >= policy.working_at_two ? work : std::nullopt;
    };
    std::optional<double> least;
    for (const auto& [cell, sight] : sighting.cells) {
        for (const Cell side : {sides[0], sides[1]}) {
            const auto other = sighting.cells.find(cell + side);
            if (other == sighting.cells.end() || !sight.before.content ||
                sight.before.content != other->second.before.content) {
                continue;
            }
            if (const auto work = work_at(sight); work && work_at(other->second)) {
                // Anybody may fiddle with the stones, but only the mover swaps them.
                const double cost =
                    std::max(0.0, costs_of(history, *work->bearing, evidence).at(history.line->standing.to_move) - 1);
                least = std::min(least.value_or(cost), cost);
            }
        }
    }
    const Line::Ptr line = least && !history.line->is_over() ? history.line->then(SwapAlike{}) : nullptr;
    if (!line) {
        return std::nullopt;
    }
    History swapped = history;
    swapped.line = line;
    swapped.weight -= policy.alike_swap + *least;
    swapped.attribution.reset();
    swapped.story = "two alike swapped";
    return swapped;
}

double cost_as_work_of(Seat seat, const History& history, const std::vector<Cell>& cells, const Sighting& sighting,
                       const VisitEvidence& evidence) {
    const std::optional<Work> work = deed_at(cells, sighting, evidence).work;
    if (!work || !work->bearing || !history.seating.has_arms(seat)) {
        return 0;
    }
    const Seating::Costs costs = costs_of(history, *work->bearing, evidence);
    return std::min(costs.at(seat), likeliest_helper(seat, history, costs, evidence).first);
}

}  // namespace molus
