#pragma once

#include <optional>

#include "vision/frame.h"

namespace molus {

/// How long the table has told one and the same story, and what the hands have done meanwhile.
struct Wait {
    Seconds held{};
    int looks = 0;
    double hand_distance = 0;          ///< From the cells that changed, in stone diameters.
    std::optional<Seconds> hand_gone;  ///< Since the hand that worked on the figure left the picture, if it has.
};

/// A move stands once the hand has left it.
[[nodiscard]] bool move_stands(const Wait& wait);

/// For an ending, or a move that is not plain to see: the same, with more looks.
[[nodiscard]] bool is_beyond_doubt(const Wait& wait);

/// Whether the player has finished, so that what is wrong with the table is not just work in progress. With a gap in
/// the figure, they may think for as long as their hand stays in view.
[[nodiscard]] bool player_has_finished(const Wait& wait, bool gap);

/// The stone of a foul may be in a hand on its way straight to a legal cell, which is no restoring.
[[nodiscard]] bool stays_restored(const Wait& wait);

/// Whether more waiting is unlikely to settle anything.
[[nodiscard]] bool is_time_to_ask(const Wait& wait);

}  // namespace molus
