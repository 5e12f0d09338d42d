#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Steps through a stored game.
[[nodiscard]] Layer review_page(const Store& store, const GameId& id);

}  // namespace molus
