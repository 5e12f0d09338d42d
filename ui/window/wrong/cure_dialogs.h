#pragma once

#include "ui/window/scene.h"

// The cures that need a further choice. Each calls `cured` once it has changed something.
namespace molus {

[[nodiscard]] Layer turn_dialog(const std::function<void()>& cured);
/// Gives the game's colours other names.
[[nodiscard]] Layer colours_dialog(const std::function<void()>& cured);
/// Draws the figure and its mirror image, and asks which lies on the table. If Molus opened it `by_itself`, it closes
/// after a time-out, or at a foul or the end.
[[nodiscard]] Layer mirror_dialog(const std::function<void()>& cured, bool by_itself = false);

}  // namespace molus
