#include "vision/tracking/settle_state.h"

#include <algorithm>

#include "calibration/lattice.h"

namespace molus {

void measure_hands(SettleState& settle, const Layout& told, const Layout& lying, const Observation& now,
                   const VisitEvidence& evidence) {
    const Plane& plane = evidence.observation.plane;
    const auto count_in = [&](const Arm& arm, Pixel pixel) {
        settle.hand_gone.reset();
        settle.hand_distance = std::min(settle.hand_distance, distance_to(arm, pixel, plane));
    };
    const std::vector<Cell> changed = differing_cells(figure_of(told), figure_of(lying));
    for (const Cell cell : changed) {
        const Place& place = lying.contains(cell) ? lying.at(cell) : told.at(cell);
        const Spot* spot = evidence.spot(place.spot);
        const auto contact = spot != nullptr && spot->replaced > long_ago
                                 ? evidence.arm_history.contact_with(*spot, evidence.since, plane)
                                 : evidence.arm_history.contact_at(place.pixel, evidence.since, now.time, plane);
        // If no arm was seen to do it, it may be any that has moved in this visit. The spot's own times may be too
        // late: clear glass hardly shows in a thumbnail, and beside a finger a stone seems to come again and again.
        const Seconds begun = spot != nullptr ? std::min(spot->touched, evidence.since) : now.time;
        for (const Arm& arm : now.arms) {
            const bool is_at_stone = distance_to(arm, place.pixel, plane) < evidence.policy.within_fingers;
            const ArmHistory& history = evidence.arm_history;
            const bool at_it =
                contact ? (is_at_stone || history.took_part(arm, *contact, place.pixel, plane)) &&
                              !history.was_bystander(arm, *contact, plane)
                        : is_at_stone || (history.has_moved(arm, begun) &&
                                          !history.was_bystander(arm, {.arm = arm.id, .time = begun}, plane));
            if (at_it) {
                count_in(arm, place.pixel);
                // The tip marks only one finger, so a cover near the spot also counts as close.
                if (spot != nullptr && spot->is_touched_since(evidence.observation.time)) {
                    settle.hand_distance = std::min(settle.hand_distance, evidence.policy.within_fingers);
                }
            }
        }
        if (contact && settle.hand_gone) {
            settle.hand_gone = std::min(*settle.hand_gone, now.time - evidence.arm_history.last_seen(*contact, plane));
        }
        settle.hand_distance = place.hidden && !now.arms.empty() ? 0 : settle.hand_distance;
    }
    for (const Arm& arm : changed.empty() ? now.arms : std::vector<Arm>{}) {
        for (const auto& [cell, place] : lying) {
            if (arm.moving && distance_to(arm, place.pixel, plane) < evidence.policy.well_away) {
                count_in(arm, place.pixel);
            }
        }
    }
    // A stone that has just come and is hidden again has not been judged yet.
    const auto is_unjudged = [&](const Spot& spot) {
        return spot.hidden && spot.is_sure() && spot.replaced > evidence.since &&
               std::ranges::any_of(lying, [&](const auto& entry) {
                   return plane.distance(entry.second.pixel, spot.centre) < evidence.policy.foul_reach * widest_pitch;
               });
    };
    if (changed.empty() && !now.arms.empty() && std::ranges::any_of(evidence.observation.spots, is_unjudged)) {
        settle.hand_distance = 0;
    }
    settle.next_hand = std::ranges::any_of(now.arms, &Arm::moving) && settle.held < evidence.policy.next_hand;
}

}  // namespace molus
