#pragma once

#include <functional>

#include "ui/window/toolkit/scroller.h"

namespace molus {

/// Shows tiles in rows, as large as they can be with all in view. If that is narrower than `least_width`, they scroll.
/// `ratio` is a tile's width over its height.
void show_tiles(Controls& controls, Scroller& scroller, Box room, int count, float ratio, float least_width,
                const std::function<void(int index, Box box)>& show);

}  // namespace molus
