#pragma once

#include <span>

#include "ui/text/remedy.h"
#include "ui/window/table/board.h"

namespace molus {

[[nodiscard]] inline float dish_radius() {
    return by_layout(66, 30);
}

/// A dish of stones that represents the pool, wherever that lies on the real table.
void paint_dish(ImVec2 centre, const std::array<Colour, 4>& colours);

/// A ring at each end of each arrow, and a small stone on its way along it: `travelled` goes from 0 to 1.
/// Nothing is painted over a stone that is to be carried, so it keeps its own colour.
void mark_arrows(const TableMap& map, std::span<const RemedyArrow> arrows, ImVec2 dish, Ink ink, float travelled);

}  // namespace molus
