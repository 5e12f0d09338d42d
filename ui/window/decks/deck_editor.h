#pragma once

#include "ui/window/scene.h"

namespace molus {

/// It opens at the deck in use, or with a deck file that was dropped on the window.
[[nodiscard]] Layer deck_editor_page(const Scene& scene, std::optional<std::filesystem::path> dropped = {});

}  // namespace molus
