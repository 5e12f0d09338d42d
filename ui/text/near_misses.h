#pragma once

#include "engine/nearness.h"
#include "engine/views.h"

// How near a symbol is, in words for its owner, in the current language.

namespace molus {

/// "Stones in place: 3 of 5."
[[nodiscard]] std::string describe(const Nearness& nearness);
/// Not in elimination, where nobody wants their symbol, and not the winner.
[[nodiscard]] bool may_wonder_why_not_won(const PublicView& view, Seat seat);
/// The answer to "Why haven't I won?". The screen marks the shape, and its lacking cells apart.
[[nodiscard]] std::string describe(const NearMiss& miss);

}  // namespace molus
