#pragma once

#include "ui/window/toolkit/box.h"

// A screen has two layouts. The wide one fits the design's size into the window. The compact one is for fingers and
// small screens: it is at least 360 units wide, a unit is at least a pixel, and nothing scrolls but a list.
// It must fit 360×560 and 640×290.
namespace molus {

/// The minimum height and width of a touch target.
inline constexpr float finger = 44;
/// A finger that moves less than this is still pressing, not dragging.
inline constexpr float drag_threshold = 12;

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
template <typename Value>
[[nodiscard]] Value by_layout(Value wide, Value upright, Value on_its_side) {
    return by_layout(wide, is_upright() ? upright : on_its_side);
}

/// Cuts `width` off the right in the wide layout, and `height` off the bottom in the compact one.
Box cut_side(Box& room, float width, float height, float gap = usual_gap);
/// Cuts `height` off the bottom on an upright screen, and `width` off the right on any other.
Box cut_beside(Box& room, float width, float height, float gap = usual_gap);
/// A row of an upright screen, and a column of any other.
[[nodiscard]] Box part_of(Box box, int index, int count, float gap = usual_gap);

}  // namespace molus
