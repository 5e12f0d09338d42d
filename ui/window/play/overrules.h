#pragma once

#include "ui/window/scene.h"

namespace molus {

/// One way to overrule the referee, with its key.
struct Overrule {
    std::string name;
    std::string label;
    int key = 0;
    bool enabled = true;
    std::function<void(Scene&)> act;
};

/// Whether the status's `on_table` is set, and is what lies there now.
[[nodiscard]] bool can_see_table(const Snapshot& now);
[[nodiscard]] std::vector<Overrule> overrules_for(const Snapshot& now, const PublicView& view);
/// Shows Undo, "Something is wrong" and a third button that depends on the state. The other overrules work by their
/// keys. `opacity` does not apply to "Something is wrong" or to a highlighted button.
void show_overrules(Scene& scene, const PublicView& view, Box box, float opacity);
/// For a set that has lost stones.
[[nodiscard]] Layer stock_dialog();
/// Asks what lies at a spot of the camera's picture.
[[nodiscard]] Layer point_out_dialog(Pixel pixel);

}  // namespace molus
