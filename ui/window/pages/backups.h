#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Two buttons in a row: to save a backup, and to restore one.
void offer_backups(Scene& scene, Box row);
/// For a browser that has refused lasting storage. It goes by itself if that is granted after all.
[[nodiscard]] Layer home_screen_dialog();

}  // namespace molus
