#pragma once

#include "ui/window/scene.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {

/// Each player's revealed cards, with how near their symbol was to lying on the last figure.
void show_all_cards(Scene& scene, const PublicView& view, Box box, int quarter_turns, Scroller& scroller);

}  // namespace molus
