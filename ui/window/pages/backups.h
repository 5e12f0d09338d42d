#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Two buttons in a row: to save a backup, and to restore one.
void offer_backups(Scene& scene, Box row);
/// For a browser that has refused persistent storage. It closes by itself if that is granted later.
[[nodiscard]] Layer home_screen_dialog();

}  // namespace molus
