#pragma once

#include "ui/window/scene.h"

namespace molus {

[[nodiscard]] Layer settings_page();
void toggle_full_screen(Scene& scene);

}  // namespace molus
