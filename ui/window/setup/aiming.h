#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The camera's picture with advice on the set-up, just before the first move.
[[nodiscard]] Layer aiming_screen();

}  // namespace molus
