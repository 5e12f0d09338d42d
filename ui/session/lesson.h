#pragma once

#include "ui/text/guidance.h"

// The guided game: five moves that show adding, a symbol, swapping and the win. It is a real game with open cards, so
// any legal move stands, and the guidance goes on from there.

namespace molus {

/// Its players are named in the current language.
[[nodiscard]] Setup lesson_setup(const std::array<Colour, 4>& colours);
[[nodiscard]] Guidance lesson_at(const PublicView& view);

}  // namespace molus
