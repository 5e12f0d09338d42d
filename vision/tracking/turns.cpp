#include "vision/tracking/turns.h"

#include <algorithm>
#include <numeric>

#include "engine/rules.h"

namespace molus {
namespace {

// In nats, for entering two moves against the order that was seen.
constexpr double seen_otherwise = 7;  // At most, by the looks at the two places.
constexpr double other_hands_order = 2.5;
constexpr double taken_otherwise = 4;  // From the pool.

constexpr std::size_t most_permuted = 4;  // Moves. The orders grow with the factorial of this.
constexpr std::size_t most_accounts = 6;

/// When a move was made, and by which arm.
struct TimedMove {
    Move move;
    Seconds as_before = long_ago;
    Seconds as_now = long_ago;
    std::optional<HandContact> work;
    std::optional<Seconds> taken;  ///< When its stone was last seen in the pool.
};

TimedMove timed_move_at(const std::vector<Cell>& cells, const Assignment& assignment, const VisitEvidence& evidence) {
    TimedMove timed_move;
    for (const Cell cell : cells) {
        const Spot* spot = assignment.cells.at(cell).spot;
        if (spot != nullptr && spot->replaced > timed_move.as_now) {
            timed_move.as_before = spot->as_before;
            timed_move.as_now = spot->replaced;
            const auto work = evidence.reaches.work_on(*spot, evidence.since, evidence.observation.plane);
            timed_move.work = work ? work : timed_move.work;
        }
    }
    return timed_move;
}

/// Nothing unless just one stone of the move's colour has left the pool in this visit.
std::optional<Seconds> time_taken(const Move& move, const Assignment& assignment, const VisitEvidence& evidence) {
    const auto* add = std::get_if<Add>(&move);
    const auto has_left = [&](const Spot& spot) {
        const auto is_on_cell = [&](const auto& entry) { return entry.second.spot == &spot; };
        return add != nullptr && spot.presence < 0 && spot.replaced > evidence.since &&
               likeliest(spot.log_probs) == add->colour && std::ranges::none_of(assignment.cells, is_on_cell);
    };
    const std::vector<Spot>& spots = evidence.observation.spots;
    return std::ranges::count_if(spots, has_left) == 1 ? std::optional(std::ranges::find_if(spots, has_left)->as_before)
                                                       : std::nullopt;
}

/// The probability that `first` was made first, if each is as likely at any time between its two looks.
double chance_of_order(const TimedMove& first, const TimedMove& next) {
    constexpr int samples = 16;
    double sum = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const Seconds time = first.as_before + (first.as_now - first.as_before) * (sample + 0.5) / samples;
        sum += std::clamp((next.as_now - time) / std::max(next.as_now - next.as_before, Seconds(1e-3)), 0.0, 1.0);
    }
    return sum / samples;
}

bool came_later(const TimedMove& first, const TimedMove& next) {
    return first.work && next.work && first.work->arm != next.work->arm && next.work->time < first.work->time;
}

double cost_of_order(const TimedMove& first, const TimedMove& next) {
    const bool are_timed = first.as_now > long_ago && next.as_now > long_ago;
    return (are_timed ? std::clamp(-logit_of(chance_of_order(first, next)), 0.0, seen_otherwise) : 0) +
           (first.taken && next.taken && *next.taken < *first.taken ? taken_otherwise : 0) +
           (came_later(first, next) ? other_hands_order : 0);
}

Seating::Costs costs_of(const Hypothesis& hypothesis, double bearing, const VisitEvidence& evidence) {
    return hypothesis.seating.costs(bearing, static_cast<int>(hypothesis.line->state.presence.size()),
                                    evidence.policy.arm_spread);
}

/// The other seat that such an arm most likely came from, and what that costs with the help.
std::pair<double, Seat> likeliest_helper(Seat mover, const Hypothesis& hypothesis, const Seating::Costs& costs,
                                         const VisitEvidence& evidence) {
    const GameState& state = hypothesis.leading_edge()->state;
    std::pair<double, Seat> best{std::numeric_limits<double>::infinity(), mover};
    for (Seat seat = 0; seat < std::ssize(state.presence); ++seat) {
        const double help = seat == next_in(state, mover) ? evidence.policy.help_from_next_seat : evidence.policy.help;
        if (seat != mover) {
            best = std::min(best, {help + costs.at(seat), seat});
        }
    }
    return best;
}

/// Moves after the end are no fouls, and are dropped.
Hypothesis played_on_after_the_end(Hypothesis hypothesis, std::size_t moves, const Policy& policy) {
    hypothesis.weight -= policy.move_after_end * static_cast<double>(moves);
    return hypothesis;
}

void extend_by(const Hypothesis& hypothesis, const TimedMove& timed_move, const VisitEvidence& evidence,
               Hypotheses& extended) {
    const Policy& policy = evidence.policy;
    const MoveSequence& edge = *hypothesis.leading_edge();
    const Seat mover = edge.state.to_move;
    // Any hand may lay a computer's move, and tells nothing by it.
    const auto bearing =
        timed_move.work && hypothesis.seating.has_arms(mover) ? timed_move.work->bearing : std::nullopt;
    const auto add = [&](const MoveSequence::Ptr& before, Seat hand, double cost) -> const MoveSequence* {
        const MoveSequence::Ptr line = before ? before->then(timed_move.move) : nullptr;
        if (line) {
            Hypothesis& next = extended.emplace_back(hypothesis);
            (next.trouble && next.trouble->onward ? next.trouble->onward : next.line) = line;
            next.weight -= cost;
            const Seat player = before->state.to_move;
            next.attribution = hand == player ? std::nullopt : std::optional(Attribution{player, hand});
            if (bearing) {
                next.seating.learn(hand, *bearing);
            }
        }
        return line.get();
    };
    if (edge.is_over()) {
        return extended.push_back(played_on_after_the_end(hypothesis, 1, policy));
    }
    const Seating::Costs costs = bearing ? costs_of(hypothesis, *bearing, evidence) : Seating::Costs{};
    add(hypothesis.leading_edge(), mover, costs.at(mover));
    if (!bearing) {
        return;
    }
    const auto [cost, helper] = likeliest_helper(mover, hypothesis, costs, evidence);
    const MoveSequence* helped = add(hypothesis.leading_edge(), helper, cost);
    if (helped != nullptr && helper == next_in(edge.state, mover) && !ends_alike(edge, *helped)) {
        // No later correction of the turn could undo this ending, so a skipped turn is weighed at once.
        add(edge.then(SetTurn{helper}), helper, cost + 2 * policy.skip_after_help);
    }
    // Only hands that come one seat early show a skipped turn. Two parents may each move for a child.
    if (hypothesis.attribution && hypothesis.attribution->hand == mover) {
        const Seat early = next_in(edge.state, mover);
        add(edge.then(SetTurn{early}), early, policy.skip_after_help + costs.at(early));
    }
}

}  // namespace

Hypotheses after_moves(const Hypothesis& hypothesis, const std::vector<Move>& moves, const Assignment& assignment,
                       const VisitEvidence& evidence) {
    if (hypothesis.leading_edge()->is_over()) {
        return {played_on_after_the_end(hypothesis, moves.size(), evidence.policy)};
    }
    std::vector<TimedMove> timed_moves;
    Position end = hypothesis.leading_edge()->position();
    for (const Move& move : moves) {
        timed_moves.push_back(timed_move_at(cells_of(move), assignment, evidence));
        timed_moves.back().move = move;
        timed_moves.back().taken = moves.size() > 1 ? time_taken(move, assignment, evidence) : std::nullopt;
        end = moves.size() > 1 ? after(std::move(end), move) : std::move(end);
    }
    std::vector<std::size_t> order(timed_moves.size());
    std::iota(order.begin(), order.end(), 0);
    Hypotheses all;
    do {
        Position position = hypothesis.leading_edge()->position();
        Hypotheses accounts{hypothesis};
        for (std::size_t step = 0; step < order.size() && moves.size() > 1; ++step) {
            if (fault_of(position, timed_moves[order[step]].move)) {
                break;
            }
            position = after(std::move(position), timed_moves[order[step]].move);
            for (std::size_t later = step + 1; later < order.size(); ++later) {
                accounts[0].weight -= cost_of_order(timed_moves[order[step]], timed_moves[order[later]]);
            }
        }
        std::vector<TimedMove> ordered;
        for (const std::size_t index : order) {
            ordered.push_back(timed_moves[index]);
            // Joined arms hide which of them laid which stone, but not which came first.
            if (ordered.size() > 1 && came_later(ordered.end()[-2], ordered.back())) {
                std::swap(ordered.end()[-2].work, ordered.back().work);
            }
        }
        for (std::size_t step = 0; step < order.size() && position.figure == end.figure; ++step) {
            for (const Hypothesis& account : std::exchange(accounts, {})) {
                extend_by(account, ordered[step], evidence, accounts);
            }
            std::ranges::stable_sort(accounts, std::greater{}, &Hypothesis::weight);
            accounts.resize(std::min(accounts.size(), most_accounts));
        }
        if (position.figure == end.figure) {
            std::ranges::move(accounts, std::back_inserter(all));
        }
    } while (std::next_permutation(order.end() - std::min(order.size(), most_permuted), order.end()));
    return all;
}

std::optional<Hypothesis> after_alike_swap(const Hypothesis& hypothesis, const Assignment& assignment,
                                           const VisitEvidence& evidence) {
    const Policy& policy = evidence.policy;
    const auto work_at = [&](const CellEvidence& seen) {
        const auto work = seen.spot != nullptr && seen.touched
                              ? evidence.reaches.work_at(seen.spot->centre, evidence.since, evidence.observation.time,
                                                         evidence.observation.plane)
                              : std::nullopt;
        return work && work->bearing && work->dwell >= policy.working_at_two ? work : std::nullopt;
    };
    std::optional<double> least;
    for (const auto& [cell, seen] : assignment.cells) {
        for (const Cell side : {sides[0], sides[1]}) {
            const auto other = assignment.cells.find(cell + side);
            if (other == assignment.cells.end() || !seen.before.content ||
                seen.before.content != other->second.before.content) {
                continue;
            }
            if (const auto work = work_at(seen); work && work_at(other->second)) {
                // Anybody may fiddle with the stones, but only the mover swaps them.
                const double cost = std::max(
                    0.0, costs_of(hypothesis, *work->bearing, evidence).at(hypothesis.line->state.to_move) - 1);
                least = std::min(least.value_or(cost), cost);
            }
        }
    }
    const MoveSequence::Ptr line = least && !hypothesis.line->is_over() ? hypothesis.line->then(SwapAlike{}) : nullptr;
    if (!line) {
        return std::nullopt;
    }
    Hypothesis swapped = hypothesis;
    swapped.line = line;
    swapped.weight -= policy.alike_swap + *least;
    swapped.attribution.reset();
    swapped.step = "two alike swapped";
    return swapped;
}

double cost_as_work_of(Seat seat, const Hypothesis& hypothesis, const std::vector<Cell>& cells,
                       const Assignment& assignment, const VisitEvidence& evidence) {
    const std::optional<HandContact> work = timed_move_at(cells, assignment, evidence).work;
    if (!work || !work->bearing || !hypothesis.seating.has_arms(seat)) {
        return 0;
    }
    const Seating::Costs costs = costs_of(hypothesis, *work->bearing, evidence);
    return std::min(costs.at(seat), likeliest_helper(seat, hypothesis, costs, evidence).first);
}

}  // namespace molus
