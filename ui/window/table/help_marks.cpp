#include "ui/window/table/help_marks.h"

#include <cmath>
#include <numbers>

#include "ui/window/table/marks.h"

namespace molus {

void mark_hint(const TableMap& map, const Move& move) {
    mark_move(map, move, theme::good);
    if (const std::optional<Colour> colour = colour_laid(move)) {
        const Cell cell = cells_of(move).front();
        // An exchange leaves the stone that lies there in view.
        const float reach = map.reach_at(cell);
        const float aside = std::holds_alternative<Exchange>(move) ? reach * 0.8F : 0;
        paint_gem({map.centre_of(cell).x + aside, map.centre_of(cell).y - aside}, reach * 0.55F, *colour);
    }
}

void paint_nearness_board(Box box, const Figure& figure, const Nearness& nearness, int quarter_turns) {
    constexpr int dots = 12;
    std::set<Cell> cells = cells_taken(figure);
    cells.insert(nearness.cells.begin(), nearness.cells.end());
    paint_panel(box, theme::felt);
    const TableMap map = map_for(cells, box.inset(12), quarter_turns);
    paint_figure(map, figure);
    mark_symbol(map, nearness.cells, theme::gold);
    for (const Cell cell : nearness.lacking) {
        const ImVec2 centre = map.centre_of(cell);
        const float radius = map.reach_at(cell) * 0.8F;
        for (int dot = 0; dot < dots; ++dot) {
            const float angle = 2 * std::numbers::pi_v<float> * dot / dots;
            const ImVec2 point{centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
            canvas().AddCircleFilled(point, radius / 6, theme::black);
            canvas().AddCircleFilled(point, radius / 9, theme::white);
        }
    }
}

}  // namespace molus
