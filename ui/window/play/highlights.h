#pragma once

#include "ui/window/scene.h"

namespace molus {

/// The best moments of a stored game whose cards have been shown, one at a time. Each can be tried again.
[[nodiscard]] Layer highlights_page(GameId game, PublicView ending, std::vector<Highlight> highlights);

}  // namespace molus
