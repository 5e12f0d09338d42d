#pragma once

#include "ui/window/toolkit/theme.h"

namespace molus {

enum class Icon : std::uint8_t { menu, card, people, camera, board, speaker };

/// About 24 units across.
void paint_icon(ImVec2 centre, Icon icon, Ink ink);

}  // namespace molus
