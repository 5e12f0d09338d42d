#include "vision/tracking/settle_state.h"

#include <algorithm>

#include "calibration/lattice.h"

namespace molus {

void note_hands(SettleState& rest, const Layout& told, const Layout& lying, const Observation& now,
                const VisitEvidence& evidence) {
    const Plane& plane = evidence.observation.plane;
    const auto count_in = [&](const Arm& arm, Pixel pixel) {
        rest.hand_gone.reset();
        rest.hand_distance = std::min(rest.hand_distance, distance_to(arm, pixel, plane));
    };
    const std::vector<Cell> changed = differing_cells(figure_of(told), figure_of(lying));
    for (const Cell cell : changed) {
        const Place& place = lying.contains(cell) ? lying.at(cell) : told.at(cell);
        const Spot* spot = evidence.spot(place.spot);
        const auto work = spot != nullptr && spot->replaced > long_ago
                              ? evidence.reaches.work_on(*spot, evidence.since, plane)
                              : evidence.reaches.work_at(place.pixel, evidence.since, now.time, plane);
        // If no arm was seen to do it, it may be any that has moved since the place was last as before.
        const Seconds begun =
            spot != nullptr ? std::min(spot->touched, std::max(spot->as_before, evidence.since)) : now.time;
        for (const Arm& arm : now.arms) {
            const bool at_it = (work ? evidence.reaches.took_part(arm, *work, place.pixel, plane)
                                     : evidence.reaches.has_moved(arm, begun)) ||
                               distance_to(arm, place.pixel, plane) < evidence.policy.within_fingers;
            if (at_it && !(work && evidence.reaches.looked_on(arm, *work, plane))) {
                count_in(arm, place.pixel);
                // The tip marks only one finger, so a cover near the spot also counts as close.
                if (spot != nullptr && spot->is_touched_since(evidence.observation.time)) {
                    rest.hand_distance = std::min(rest.hand_distance, evidence.policy.within_fingers);
                }
            }
        }
        if (work && rest.hand_gone) {
            rest.hand_gone = std::min(*rest.hand_gone, now.time - evidence.reaches.last_seen(*work, plane));
        }
        rest.hand_distance = place.hidden && !now.arms.empty() ? 0 : rest.hand_distance;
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
        rest.hand_distance = 0;
    }
    rest.next_hand = std::ranges::any_of(now.arms, &Arm::moving) && rest.held < evidence.policy.next_hand;
}

}  // namespace molus
