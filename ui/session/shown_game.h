#pragma once

#include "engine/views.h"
#include "vision/referee_status.h"

namespace molus {

/// What everybody is shown. A held move looks like any other, or it would betray a card that has not won yet.
[[nodiscard]] PublicView shown_game(const Game& game, const RefereeStatus& status);

}  // namespace molus
