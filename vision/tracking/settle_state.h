#pragma once

#include "vision/tracking/hypothesis.h"

namespace molus {

/// How long the table has shown one figure, and what the hand that made it has done meanwhile.
struct SettleState {
    Seconds held{};
    Seconds confirmed{};  ///< From the first look that showed it to the latest.
    double hand_distance = std::numeric_limits<double>::infinity();  ///< From the changed cells, in stone diameters.
    std::optional<Seconds> hand_gone = -long_ago;                    ///< Since it left the picture, if it has.
    bool next_hand = false;  ///< An arm is moving, and may be about to make the next move.
    /// A question about this figure was dismissed, or has timed out with nobody there to answer.
    bool doubt_passed = false;
};

/// Sets what the hands have done, for the change from one layout to the other. The hand that counts is the one that
/// made the change, as somebody else's may rest in view all game.
void measure_hands(SettleState& settle, const Layout& told, const Layout& lying, const Observation& now,
                   const VisitEvidence& evidence);

}  // namespace molus
