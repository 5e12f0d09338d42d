#pragma once

#include "engine/game.h"

// The same game, described otherwise: for a camera that sent a mirror image, and for colours that had wrong names.

namespace molus {

/// With left for right.
[[nodiscard]] Figure mirrored(const Figure& figure);
/// Whether no turning and shifting makes it its mirror image.
[[nodiscard]] bool is_chiral(const Figure& figure);

/// What takes the whole game back and enters its mirror image, with the same cards. It stops at an ending that only
/// the mirror image has.
[[nodiscard]] std::vector<Entry> entries_to_mirror(const Game& game);

/// Each of four colours is called by the name at its place among the others.
struct Renaming {
    std::array<Colour, 4> from{};
    std::array<Colour, 4> to{};

    [[nodiscard]] Colour operator()(Colour colour) const;
    [[nodiscard]] Card operator()(Card card) const;
    [[nodiscard]] Move operator()(Move move) const;
};

/// In its stones and its cards, so the same comes of it. Throws InputError unless these are four colours of stone.
[[nodiscard]] Game with_colours(const Game& game, const std::array<Colour, 4>& colours);

}  // namespace molus
