#pragma once

#include "ui/window/scene.h"

namespace molus {

/// `edited` is told of each deck that is saved.
[[nodiscard]] Layer deck_editor_page(const Store& store, std::function<void(const StoredDeck&)> edited = {});

}  // namespace molus
