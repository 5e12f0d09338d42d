#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The game itself, and its ending.
[[nodiscard]] Layer play_screen();

}  // namespace molus
