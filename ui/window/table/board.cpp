#include "ui/window/table/board.h"

#include <cmath>

namespace molus {

float TableMap::reach_at(Cell cell) const {
    const ImVec2 centre = centre_of(cell);
    const auto distance_to = [&](ImVec2 point) { return std::hypot(point.x - centre.x, point.y - centre.y); };
    return std::max(distance_to(point_at(cell.x + 0.5, cell.y)), distance_to(point_at(cell.x, cell.y + 0.5)));
}

std::set<Cell> cells_taken(const Figure& figure) {
    std::set<Cell> cells;
    for (const auto& [cell, colour] : figure) {
        cells.insert(cell);
    }
    return cells;
}

std::set<Cell> cells_in_reach(const Figure& figure) {
    std::set<Cell> cells = cells_taken(figure);
    for (const auto& [cell, colour] : figure) {
        for (const Cell side : sides) {
            cells.insert(cell + side);
        }
    }
    return cells;
}

Box turned_bounds(const std::set<Cell>& cells, int quarter_turns) {
    Cell low = cells.empty() ? Cell{} : turned(*cells.begin(), quarter_turns);
    Cell high = low;
    for (const Cell cell : cells) {
        const Cell shown = turned(cell, quarter_turns);
        low = {std::min(low.x, shown.x), std::min(low.y, shown.y)};
        high = {std::max(high.x, shown.x), std::max(high.y, shown.y)};
    }
    return {low.x - 0.5F, low.y - 0.5F, high.x - low.x + 1.F, high.y - low.y + 1.F};
}

TableMap map_from(ImVec2 origin, float pitch, int quarter_turns) {
    const Cell along = turned({1, 0}, quarter_turns);
    return {[=](double x, double y) {
        return ImVec2(origin.x + pitch * (x * along.x - y * along.y), origin.y + pitch * (x * along.y + y * along.x));
    }};
}

TableMap map_for(const std::set<Cell>& cells, Box box, int quarter_turns) {
    constexpr float widest_pitch = 116;
    const Box bounds = turned_bounds(cells, quarter_turns);
    const float pitch = std::min({widest_pitch, box.width / bounds.width, box.height / bounds.height});
    return map_from({box.centre().x - pitch * bounds.centre().x, box.centre().y - pitch * bounds.centre().y}, pitch,
                    quarter_turns);
}

void paint_figure(const TableMap& map, const Figure& figure) {
    for (const auto& [cell, colour] : figure) {
        paint_gem(map.centre_of(cell), map.reach_at(cell) * 0.82F, colour);
    }
}

void paint_cloth(Box box) {
    paint_panel(box, theme::felt);
    paint_outline(box.inset(7), faded(theme::paper, 0.12F), 1.5F, theme::rounding - 4);
}

void paint_on_cloth(const TableMap& map, const Figure& figure) {
    for (const Cell cell : cells_in_reach(figure)) {
        canvas().AddCircleFilled(map.centre_of(cell), map.reach_at(cell) * 0.3F, faded(theme::black, 0.2F));
    }
    paint_figure(map, figure);
}

TableMap paint_board(Box box, const Figure& figure, int quarter_turns) {
    paint_cloth(box);
    TableMap map = map_for(cells_in_reach(figure), box.inset(12), quarter_turns);
    paint_on_cloth(map, figure);
    return map;
}

}  // namespace molus
