#pragma once

#include "engine/views.h"
#include "vision/referee_status.h"

namespace molus {

/// The move from another seat that the referee holds back for a moment, because it would end the game.
[[nodiscard]] std::optional<Move> held_move(const Game& game, const RefereeStatus& status);

/// What everybody is shown. A held move looks like any other, or it would betray a card that has not won yet.
[[nodiscard]] PublicView shown_game(const Game& game, const RefereeStatus& status);

}  // namespace molus
