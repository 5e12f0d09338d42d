#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The row of buttons with which people overrule the referee. One that is called for ignores `opacity`.
void show_overrules(Scene& scene, const PublicView& view, Box box, float opacity);
/// For a set that has lost stones.
[[nodiscard]] Layer stock_dialog();
/// Asks what lies at a spot of the camera's picture.
[[nodiscard]] Layer point_out_dialog(Pixel pixel);

}  // namespace molus
