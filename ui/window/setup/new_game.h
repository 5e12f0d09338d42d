#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Players, colours, mode and options, and the offer to go on with an unfinished game.
[[nodiscard]] Layer new_game_screen();

}  // namespace molus
