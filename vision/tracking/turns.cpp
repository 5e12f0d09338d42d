#include "vision/tracking/turns.h"

#include <algorithm>
#include <numeric>

#include "engine/rules.h"

namespace molus {
namespace {

// In nats, for entering two moves against the order that was seen.
constexpr double contradicted_order = 7;  // The second was seen done before the first had begun.
constexpr double other_hands_order = 2.5;
constexpr double unlikely_order = 0.3;  // With no hand seen, the times say little.

constexpr std::size_t most_permuted = 4;  // Moves. The orders grow with the factorial of this.
constexpr std::size_t most_attributions = 6;

/// When a move was made, and by which arm.
struct TimedMove {
    Move move;
    Seconds as_before = long_ago;
    Seconds as_now = long_ago;
    std::optional<HandContact> contact;
    std::optional<double> bearing;
};

TimedMove timed_move_at(const std::vector<Cell>& cells, const Assignment& assignment, const VisitEvidence& evidence) {
    TimedMove timed_move;
    for (const Cell cell : cells) {
        const Spot* spot = assignment.cells.at(cell).spot;
        if (spot != nullptr && spot->replaced > timed_move.as_now) {
            timed_move.as_before = spot->as_before;
            timed_move.as_now = spot->replaced;
            const auto contact = evidence.arm_history.contact_with(*spot, evidence.since, evidence.observation.plane);
            timed_move.contact = contact ? contact : timed_move.contact;
        }
    }
    // A slow camera may show the arm only on its way to the pool, or on its way out.
    timed_move.bearing = timed_move.contact
                             ? timed_move.contact->bearing
                             : evidence.arm_history.bearing_between(timed_move.as_now - longest_step, timed_move.as_now,
                                                                    evidence.observation.plane);
    return timed_move;
}

double cost_of_order(const TimedMove& first, const TimedMove& next) {
    if (next.as_now <= first.as_before && first.as_now > long_ago) {
        return contradicted_order;
    }
    const double lead = (first.as_before + first.as_now - next.as_before - next.as_now).count() / 2;
    if (!first.contact || !next.contact) {
        return lead > 0 ? unlikely_order : 0;
    }
    // Each was made at some time while a hand hid its cell, so the lead of one interval over the other is evidence.
    const double spread = std::hypot((first.as_now - first.as_before).count(), (next.as_now - next.as_before).count());
    // An outline that two arms share shows no side, and does not tell whose fingers were there.
    const bool hands_disagree = first.contact->bearing && next.contact->bearing &&
                                first.contact->arm != next.contact->arm && next.contact->time < first.contact->time;
    return (lead > 0 ? contradicted_order * lead / spread : 0) + (hands_disagree ? other_hands_order : 0);
}

/// Whether the moves are legal in this order, and leave this figure.
bool lead_to(const Figure& end, Position position, const std::vector<TimedMove>& timed_moves) {
    for (const TimedMove& timed_move : timed_moves) {
        if (fault_of(position, timed_move.move)) {
            return false;
        }
        position = after(std::move(position), timed_move.move);
    }
    return position.figure == end;
}

Seating::Costs costs_of(const Hypothesis& hypothesis, double bearing, const VisitEvidence& evidence) {
    return hypothesis.seating.costs(bearing, static_cast<int>(hypothesis.sequence->state.presence.size()),
                                    evidence.policy.arm_spread);
}

/// The other seat that such an arm most likely came from, and its cost with the prior of helping.
std::pair<double, Seat> likeliest_helper(Seat mover, const Hypothesis& hypothesis, const Seating::Costs& costs,
                                         const VisitEvidence& evidence) {
    const GameState& state = hypothesis.sequence_to_extend()->state;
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
    const MoveSequence& edge = *hypothesis.sequence_to_extend();
    const Seat mover = edge.state.to_move;
    // Any hand may lay a computer's move, and tells nothing by it.
    const auto bearing = hypothesis.seating.has_arms(mover) ? timed_move.bearing : std::nullopt;
    const auto add = [&](const MoveSequence::Ptr& before, Seat hand, double cost) -> const MoveSequence* {
        const MoveSequence::Ptr sequence = before ? before->then(timed_move.move) : nullptr;
        if (sequence) {
            Hypothesis& next = extended.emplace_back(hypothesis);
            (next.trouble && next.trouble->onward ? next.trouble->onward : next.sequence) = sequence;
            next.weight -= cost;
            const Seat player = before->state.to_move;
            next.attribution = hand == player ? std::nullopt : std::optional(Attribution{player, hand});
            if (bearing) {
                next.seating.learn(hand, *bearing);
            }
        }
        return sequence.get();
    };
    if (edge.is_over()) {
        return extended.push_back(played_on_after_the_end(hypothesis, 1, policy));
    }
    const Seating::Costs costs = bearing ? costs_of(hypothesis, *bearing, evidence) : Seating::Costs{};
    add(hypothesis.sequence_to_extend(), mover, costs.at(mover));
    if (!bearing) {
        return;
    }
    const auto skipping_to = [&](Seat seat) {
        return has_turn_left(edge.state, seat) ? edge.skipping_to(seat) : nullptr;
    };
    const auto [cost, helper] = likeliest_helper(mover, hypothesis, costs, evidence);
    const MoveSequence* helped = add(hypothesis.sequence_to_extend(), helper, cost);
    if (helped != nullptr && helper == next_in(edge.state, mover) && !ends_alike(edge, *helped)) {
        // No later correction of the turn could undo this ending, so a skipped turn is weighed at once.
        add(skipping_to(helper), helper, cost + 2 * policy.skip_after_help);
    }
    // Only hands that come one seat early show a skipped turn. Two parents may each move for a child.
    if (hypothesis.attribution && hypothesis.attribution->hand == mover) {
        const Seat early = next_in(edge.state, mover);
        add(skipping_to(early), early, policy.skip_after_help + costs.at(early));
    }
}

/// The likeliest attributions of the moves, made in this order, to players.
Hypotheses attribute_moves(const Hypothesis& hypothesis, const std::vector<TimedMove>& timed_moves,
                           const VisitEvidence& evidence) {
    Hypotheses attributed{hypothesis};
    for (auto timed_move = timed_moves.begin(); timed_move != timed_moves.end(); ++timed_move) {
        for (Hypothesis& earlier : std::exchange(attributed, {})) {
            std::for_each(std::next(timed_move), timed_moves.end(),
                          [&](const TimedMove& later) { earlier.weight -= cost_of_order(*timed_move, later); });
            extend_by(earlier, *timed_move, evidence, attributed);
        }
        std::ranges::stable_sort(attributed, std::greater{}, &Hypothesis::weight);
        attributed.resize(std::min(attributed.size(), most_attributions));
    }
    return attributed;
}

}  // namespace

Hypotheses after_moves(const Hypothesis& hypothesis, const std::vector<Move>& moves, const Assignment& assignment,
                       const VisitEvidence& evidence) {
    if (hypothesis.sequence_to_extend()->is_over()) {
        return {played_on_after_the_end(hypothesis, moves.size(), evidence.policy)};
    }
    std::vector<TimedMove> found;
    for (const Move& move : moves) {
        found.push_back(timed_move_at(cells_of(move), assignment, evidence));
        found.back().move = move;
    }
    if (moves.size() == 1) {
        return attribute_moves(hypothesis, found, evidence);
    }
    const Position& start = hypothesis.sequence_to_extend()->position();
    const Figure end = std::accumulate(moves.begin(), moves.end(), start, after).figure;
    // Only the last few are tried in every order, so the others are put in the order observed.
    std::vector<TimedMove> ordered = found;
    std::ranges::stable_sort(ordered, {}, &TimedMove::as_now);
    if (moves.size() > most_permuted && lead_to(end, start, ordered)) {
        found = ordered;
    }
    std::vector<std::size_t> order(found.size());
    std::iota(order.begin(), order.end(), 0);
    Hypotheses all;
    do {
        std::ranges::transform(order, ordered.begin(), [&](std::size_t index) { return found[index]; });
        if (lead_to(end, start, ordered)) {
            std::ranges::move(attribute_moves(hypothesis, ordered, evidence), std::back_inserter(all));
        }
    } while (std::next_permutation(order.end() - std::min(order.size(), most_permuted), order.end()));
    return all;
}

std::optional<Hypothesis> after_alike_swap(const Hypothesis& hypothesis, const Assignment& assignment,
                                           const VisitEvidence& evidence) {
    const Policy& policy = evidence.policy;
    const auto contact_at = [&](const CellEvidence& seen) {
        const auto contact =
            seen.spot != nullptr && seen.touched
                ? evidence.arm_history.contact_at(seen.spot->centre, evidence.since, evidence.observation.time,
                                                  evidence.observation.plane)
                : std::nullopt;
        return contact && contact->bearing && contact->dwell >= policy.alike_swap_dwell ? contact : std::nullopt;
    };
    std::optional<double> least;
    for (const auto& [cell, seen] : assignment.cells) {
        for (const Cell side : {sides[0], sides[1]}) {
            const auto other = assignment.cells.find(cell + side);
            if (other == assignment.cells.end() || !seen.before.content ||
                seen.before.content != other->second.before.content) {
                continue;
            }
            if (const auto contact = contact_at(seen); contact && contact_at(other->second)) {
                // Anybody may fiddle with the stones, but only the mover swaps them.
                const double cost = std::max(
                    0.0, costs_of(hypothesis, *contact->bearing, evidence).at(hypothesis.sequence->state.to_move) - 1);
                least = std::min(least.value_or(cost), cost);
            }
        }
    }
    const MoveSequence::Ptr sequence =
        least && !hypothesis.sequence->is_over() ? hypothesis.sequence->then(SwapAlike{}) : nullptr;
    if (!sequence) {
        return std::nullopt;
    }
    Hypothesis swapped = hypothesis;
    swapped.sequence = sequence;
    swapped.weight -= policy.alike_swap + *least;
    swapped.attribution.reset();
    return swapped;
}

double attribution_cost(Seat seat, const Hypothesis& hypothesis, const std::vector<Cell>& cells,
                        const Assignment& assignment, const VisitEvidence& evidence) {
    const std::optional<double> bearing = timed_move_at(cells, assignment, evidence).bearing;
    if (!bearing || !hypothesis.seating.has_arms(seat)) {
        return 0;
    }
    const Seating::Costs costs = costs_of(hypothesis, *bearing, evidence);
    return std::min(costs.at(seat), likeliest_helper(seat, hypothesis, costs, evidence).first);
}

}  // namespace molus
