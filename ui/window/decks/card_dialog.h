#pragma once

#include "ui/window/decks/shelf.h"
#include "ui/window/scene.h"

namespace molus {

/// Draws one card of the open deck. An index past the last card adds cards, one after another.
[[nodiscard]] Layer card_dialog(const SharedShelf& shelf, std::size_t first);

}  // namespace molus
