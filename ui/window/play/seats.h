#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Puts each player's name at the edge of what is in sight, where the referee believes that they sit.
void show_seats(Scene& scene, const PublicView& view, const Placement& placement, Box in_sight);

}  // namespace molus
