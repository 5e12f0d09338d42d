#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The covered screen between two players' entries. It calls for one player by name.
[[nodiscard]] Layer card_round_screen();

}  // namespace molus
