#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The three ways to hold a camera over the table, side by side, as in docs/camera.md.
void show_mounts(Scene& scene, Box box);

}  // namespace molus
