#pragma once

#include "engine/nearness.h"
#include "engine/position.h"
#include "ui/window/table/board.h"

namespace molus {

/// With a small stone where one is to be laid.
void mark_hint(const TableMap& map, const Move& move);
/// The figure, with a line round the shape and a dotted ring on each cell that the shape lacks.
void paint_nearness_board(Box box, const Figure& figure, const Nearness& nearness, int quarter_turns);

}  // namespace molus
