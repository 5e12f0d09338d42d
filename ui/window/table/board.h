#pragma once

#include <functional>
#include <set>

#include "ui/window/toolkit/gems.h"

namespace molus {

/// Where the cells lie in the window, on the camera's picture or on a drawn board.
struct TableMap {
    /// Whole numbers are the centres of cells.
    std::function<ImVec2(double x, double y)> point_at;

    [[nodiscard]] ImVec2 centre_of(Cell cell) const { return point_at(cell.x, cell.y); }
    /// Half the distance to the next cell.
    [[nodiscard]] float reach_at(Cell cell) const;
    [[nodiscard]] Box box_of(Cell cell) const { return box_around(centre_of(cell), reach_at(cell)); }
};

[[nodiscard]] std::set<Cell> cells_taken(const Figure& figure);
/// The figure's cells, and the free ones that touch it.
[[nodiscard]] std::set<Cell> cells_in_reach(const Figure& figure);

/// The rectangle that these cells cover once they are turned, in cells.
[[nodiscard]] Box turned_bounds(const std::set<Cell>& cells, int quarter_turns);
[[nodiscard]] TableMap map_from(ImVec2 origin, float pitch, int quarter_turns);
/// Fits these cells into the box.
[[nodiscard]] TableMap map_for(const std::set<Cell>& cells, Box box, int quarter_turns = 0);
void paint_figure(const TableMap& map, const Figure& figure);
void paint_cloth(Box box);
/// The figure, with a dot on each cell of `cells_in_reach`.
void paint_on_cloth(const TableMap& map, const Figure& figure);
/// The figure on a cloth, with room for the next stone.
TableMap paint_board(Box box, const Figure& figure, int quarter_turns = 0);

}  // namespace molus
