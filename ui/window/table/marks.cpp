#include "ui/window/table/marks.h"

namespace molus {
namespace {

/// Clockwise; the side from corner i to the next faces `sides[i]`.
std::array<ImVec2, 4> corners_of(const TableMap& map, Cell cell) {
    return {map.point_at(cell.x + 0.5, cell.y - 0.5), map.point_at(cell.x + 0.5, cell.y + 0.5),
            map.point_at(cell.x - 0.5, cell.y + 0.5), map.point_at(cell.x - 0.5, cell.y - 0.5)};
}

void stroke(ImVec2 from, ImVec2 to, Ink ink, float thickness) {
    canvas().PathLineTo(from);
    canvas().PathLineTo(to);
    canvas().PathStroke(ink, 0, thickness);
}

}  // namespace

void mark_grid(const TableMap& map, const Figure& figure) {
    const std::set<Cell> cells = cells_in_reach(figure);
    for (const Cell cell : cells) {
        const auto corners = corners_of(map, cell);
        for (std::size_t side = 0; side < 4; ++side) {
            if (side < 2 || !cells.contains(cell + sides[side])) {
                stroke(corners[side], corners[(side + 1) % 4], faded(theme::black, 0.2F), 3.5F);
                stroke(corners[side], corners[(side + 1) % 4], faded(theme::white, 0.7F), 1.5F);
            }
        }
    }
}

void mark_cells(const TableMap& map, std::span<const Cell> cells, Ink ink) {
    for (const Cell cell : cells) {
        paint_ring(map.centre_of(cell), map.reach_at(cell), ink, 4);
    }
}

void mark_move(const TableMap& map, const Move& move, Ink ink) {
    mark_cells(map, cells_of(move), ink);
    if (const auto* swap = std::get_if<Swap>(&move)) {
        const ImVec2 a = map.centre_of(swap->a);
        const ImVec2 b = map.centre_of(swap->b);
        // The sign lies beside the pair, where it hides neither stone.
        const ImVec2 step{b.x - a.x, b.y - a.y};
        const ImVec2 sign{(a.x + b.x) / 2 - step.y * 0.5F, (a.y + b.y) / 2 + step.x * 0.5F};
        const float reach = map.reach_at(swap->a);
        const float radius = std::max(11.F, reach * 0.42F);
        canvas().AddCircleFilled(sign, radius, ink);
        for (const float way : {-0.42F * radius / reach, 0.42F * radius / reach}) {
            paint_arrow(sign, {sign.x + step.x * way, sign.y + step.y * way}, theme::dark_text, radius / 5);
        }
    }
}

void mark_forbidden(const TableMap& map, Cell cell) {
    const ImVec2 centre = map.centre_of(cell);
    const float reach = map.reach_at(cell);
    paint_ring(centre, reach * 1.1F, theme::alarm, 5);
    paint_cross(centre, reach * 0.5F, theme::black, 7);
    paint_cross(centre, reach * 0.5F - 1, theme::alarm, 4);
}

void mark_symbol(const TableMap& map, std::span<const Cell> cells, Ink ink) {
    for (const auto& [line_ink, thickness] : {std::pair{theme::dark_text, 8.F}, std::pair{ink, 5.F}}) {
        for (const Cell cell : cells) {
            const auto corners = corners_of(map, cell);
            for (std::size_t side = 0; side < 4; ++side) {
                if (std::ranges::find(cells, cell + sides[side]) == cells.end()) {
                    stroke(corners[side], corners[(side + 1) % 4], line_ink, thickness);
                    canvas().AddCircleFilled(corners[side], thickness / 2, line_ink);
                }
            }
        }
    }
}

void light_symbol(const TableMap& map, const Figure& figure, std::vector<Cell> cells, float lit) {
    const Cell diamond = diamond_cell(figure).value_or(Cell{});
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return steps_between(diamond, cell); });
    const auto light_at = [&](Cell cell) {
        const auto place = std::ranges::find(cells, cell);
        return place == cells.end() ? 0 : std::clamp((lit - static_cast<float>(place - cells.begin())) * 2, 0.F, 1.F);
    };
    for (const auto& [cell, colour] : figure) {
        canvas().AddCircleFilled(map.centre_of(cell), map.reach_at(cell) * 0.9F,
                                 faded(theme::well, 0.62F * (1 - light_at(cell))));
    }
    if (lit >= static_cast<float>(cells.size())) {
        mark_symbol(map, cells, theme::gold);
    }
    for (const Cell cell : cells) {
        const ImVec2 centre = map.centre_of(cell);
        const float reach = map.reach_at(cell);
        const ScopedOpacity fade(light_at(cell));
        paint_ring(centre, reach * (1.5F - 0.62F * light_at(cell)), theme::gold, reach * 0.16F);
        paint_star({centre.x - reach * 0.62F, centre.y - reach * 0.62F}, reach * 0.3F, theme::white);
    }
}

}  // namespace molus
