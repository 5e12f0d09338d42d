#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The pool, the players and the moves so far, for a play screen that has no room for them all.
[[nodiscard]] Layer standings_page();

}  // namespace molus
