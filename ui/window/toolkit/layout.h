#pragma once

#include "ui/window/toolkit/box.h"

// A screen has two layouts. The wide one fits the design's size into the window. The compact one is for fingers and
// small screens: it is at least 360 units wide, a unit is at least a pixel, and what is too tall scrolls.
namespace molus {

/// The least height and width of what a finger has to hit.
inline constexpr float finger = 44;

void set_compact(bool compact);
[[nodiscard]] bool is_compact();
/// Compact, and taller than wide.
[[nodiscard]] bool is_upright();
/// Compact, and wider than tall.
[[nodiscard]] bool is_on_its_side();

template <typename Value>
[[nodiscard]] Value by_layout(Value wide, Value compact) {
    return is_compact() ? compact : wide;
}

/// Cuts off what stands at the right in the wide layout, and at the foot in the compact one.
Box cut_side(Box& room, float width, float height, float gap = usual_gap);
/// A column in the wide layout, and a row in the compact one.
[[nodiscard]] Box part_of(Box box, int index, int count, float gap = usual_gap);

/// In the compact layout, the box made at least this tall and moved to where its layer has been scrolled.
[[nodiscard]] Box scrolling(Box box, float height);
/// Before a layer is shown.
void begin_scrolling(float offset);
/// By how much that layer was too tall.
[[nodiscard]] float scrolling_range();

}  // namespace molus
