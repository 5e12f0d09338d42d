#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Asks which deck to play with, and leads to the editor.
[[nodiscard]] Layer deck_choice_dialog(const Store& store);

}  // namespace molus
