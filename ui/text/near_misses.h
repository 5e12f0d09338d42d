#pragma once

#include "engine/nearness.h"
#include "engine/views.h"

// How near a symbol is, in words for its owner, in the current language.

namespace molus {

/// "Stones in place: 3 of 5."
[[nodiscard]] std::string describe(const Nearness& nearness);
/// Whether this player may ask "Why haven't I won?": not the winner, nor anybody in elimination.
[[nodiscard]] bool may_wonder_why_not_won(const PublicView& view, Seat seat);
/// The answer to that. The screen marks the shape's cells, and the missing ones differently.
[[nodiscard]] std::string describe(const NearMiss& miss);

}  // namespace molus
