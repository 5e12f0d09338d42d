#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The switch for phones and, while they are on, the code to scan.
void show_phones(Scene& scene, Box room);
/// The same, with the seats that phones hold.
[[nodiscard]] Layer phones_dialog();

}  // namespace molus
