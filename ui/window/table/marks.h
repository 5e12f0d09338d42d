#pragma once

#include <span>

#include "ui/window/table/board.h"
#include "vision/outlook.h"

namespace molus {

void mark_grid(const TableMap& map, const Figure& figure);
void mark_cells(const TableMap& map, std::span<const Cell> cells, Ink ink);
void mark_move(const TableMap& map, const Move& move, Ink ink);
/// A stone that is too many is crossed out; one that is missing is drawn where it belongs.
void mark_differences(const TableMap& map, std::span<const Difference> differences, Ink ink);
/// One line round all the symbol's cells.
void mark_symbol(const TableMap& map, std::span<const Cell> cells, Ink ink);

}  // namespace molus
