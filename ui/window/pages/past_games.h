#pragma once

#include "ui/window/scene.h"

namespace molus {

[[nodiscard]] Layer past_games_page(const Store& store);

}  // namespace molus
