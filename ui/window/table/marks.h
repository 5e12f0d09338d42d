#pragma once

#include <span>

#include "engine/position.h"
#include "ui/window/table/board.h"

namespace molus {

void mark_grid(const TableMap& map, const Figure& figure);
void mark_cells(const TableMap& map, std::span<const Cell> cells, Ink ink);
void mark_move(const TableMap& map, const Move& move, Ink ink);
/// A ring and a cross.
void mark_forbidden(const TableMap& map, Cell cell);
/// One line round all the symbol's cells.
void mark_symbol(const TableMap& map, std::span<const Cell> cells, Ink ink);
/// Lights the first `lit` of the symbol's stones, from the diamond outwards, and leaves the rest of the figure dim.
void light_symbol(const TableMap& map, const Figure& figure, std::vector<Cell> cells, float lit);

}  // namespace molus
