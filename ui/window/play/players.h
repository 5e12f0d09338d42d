#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Whom the window highlights: the winner, the player whom a question is about, or the player to move.
[[nodiscard]] std::optional<Seat> highlighted_seat(const Snapshot& now, const PublicView& view);

[[nodiscard]] float height_for_players(const PublicView& view);
/// Each player with their animal, their wins and any cards that lie face up. Pressing one gives them the turn.
void show_players(Scene& scene, const PublicView& view, Box box);

}  // namespace molus
