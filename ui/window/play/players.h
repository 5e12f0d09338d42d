#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Whom the window highlights: the winner, the player whom a question is about, or the player to move.
[[nodiscard]] std::optional<Seat> highlighted_seat(const Snapshot& now, const PublicView& view);

/// The size, up to `most`, that shows the open cards as large as they can be, or `widest_card` wide.
[[nodiscard]] ImVec2 size_for_hands(const PublicView& view, ImVec2 most, float widest_card);
/// Each player with their animal, their wins and any cards that lie face up. Pressing one gives them the turn.
void show_players(Scene& scene, const PublicView& view, Box box);

}  // namespace molus
