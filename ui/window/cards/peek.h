#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Shows one player's cards for as long as a key or the mouse button is held.
[[nodiscard]] Layer peek_page();

}  // namespace molus
