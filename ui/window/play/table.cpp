#include "ui/window/play/table.h"

#include <cmath>
#include <numbers>

#include "ui/window/parts.h"
#include "ui/window/play/overrules.h"
#include "ui/window/play/seats.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/table/marks.h"

namespace molus {
namespace {

/// The figure's cells and their neighbours can be reached from the keyboard; the pointer reaches any spot.
void offer_pointing_out(Scene& scene, const PublicView& view, const Placement& placement, Box in_sight) {
    const Reading& reading = scene.now.outlook.reading;
    const auto offer = [&](const std::string& name, Pixel pixel, float radius) {
        const Box box = box_around(placement.point_of(pixel), radius);
        const Touch touch = in_sight.holds(box.centre()) ? scene.controls.add(name, box) : Touch{};
        if (touch.hovered) {
            paint_ring(box.centre(), radius + 3, theme::white, 2);
        }
        if (touch.pressed) {
            scene.open(point_out_dialog(pixel));
        }
    };
    std::set<Cell> empty_cells = cells_in_reach(view.position.figure);
    for (std::size_t index = 0; index < reading.stones.size(); ++index) {
        const ReadStone& read = reading.stones[index];
        if (read.cell) {
            empty_cells.erase(*read.cell);
        }
        offer(read.cell ? "spot:" + to_text(*read.cell) : numbered("spot", index), read.stone.centre,
              read.stone.radius * placement.units_per_pixel());
    }
    if (const std::optional<TableMap> map = map_on_picture(reading, placement)) {
        for (const Cell cell : empty_cells) {
            offer("spot:" + to_text(cell), placement.pixel_of(map->centre_of(cell)), map->reach_at(cell) * 0.6F);
        }
    }
    if (const std::optional<ImVec2> point = scene.controls.click_in("anywhere", placement.box())) {
        scene.open(point_out_dialog(placement.pixel_of(*point)));
    }
}

int quarter_turns_of(const Grid& grid) {
    const Pixel along = grid.pixel_of({1, 0}) - grid.pixel_of({0, 0});
    return static_cast<int>(std::lround(std::atan2(along.y, along.x) / (std::numbers::pi / 2)));
}

const RevealedCard* winning_card(const Snapshot& now, const PublicView& view) {
    const auto found = std::ranges::find_if(now.revealed, [&](const RevealedCard& revealed) {
        return view.outcome && view.outcome->winner == revealed.seat && !revealed.cells.empty();
    });
    return found == now.revealed.end() ? nullptr : &*found;
}

void mark_game(const Snapshot& now, const PublicView& view, const TableMap& map, const std::vector<Cell>& pointed_at) {
    const Outlook& outlook = now.outlook;
    if (outlook.lone_diamond) {
        return;
    }
    const RevealedCard* winning = winning_card(now, view);
    if (view.position.last_move && outlook.differences.empty() && winning == nullptr) {
        mark_move(map, *view.position.last_move, theme::white);
    }
    for (const NamedSymbol& symbol : view.symbols) {
        mark_symbol(map, symbol.cells, theme::calm);
    }
    if (winning != nullptr) {
        mark_symbol(map, winning->cells, theme::gold);
    }
    if (outlook.question) {
        mark_cells(map, outlook.question->cells, theme::calm);
        mark_cells(map, pointed_at, theme::white);
    } else if (!view.outcome && now.source.state != SourceView::State::none) {
        mark_differences(map, outlook.differences, outlook.foul ? theme::alarm : theme::gold);
    }
}

}  // namespace

std::optional<TableMap> show_live_table(Scene& scene, const PublicView& view, Box box, cv::Rect2f part,
                                        const std::vector<Cell>& pointed_at) {
    const std::optional<Placement> placement = show_picture(scene, box, part);
    if (!placement) {
        return std::nullopt;
    }
    const Clipped clipped(box);
    const Reading& reading = scene.now.outlook.reading;
    std::optional<TableMap> map = map_on_picture(reading, *placement);
    if (map && !view.outcome) {
        mark_grid(*map, view.position.figure);
    }
    ring_stones(reading, *placement);
    if (map) {
        mark_game(scene.now, view, *map, pointed_at);
    }
    label_stones(reading, *placement);
    show_seats(scene, view, *placement, box);
    offer_pointing_out(scene, view, *placement, box);
    return map;
}

TableMap show_board(Scene& scene, const PublicView& view, Box box, const std::vector<Cell>& pointed_at) {
    const Snapshot& now = scene.now;
    if (now.source.is_cut_off()) {
        const std::string why = why_no_picture(now);
        paint_text(banner(box.cut_top(60), theme::alarm), why, {Type::strong});
        scene.controls.announce("no_picture", why);
    }
    const std::optional<Grid>& grid = now.outlook.reading.grid;
    const Clipped clipped(box);
    TableMap map = paint_board(box, view.position.figure,
                               (now.settings.picture_quarter_turns + (grid ? quarter_turns_of(*grid) : 0)) & 3);
    mark_game(now, view, map, pointed_at);
    return map;
}

void show_winning_card(Scene& scene, const PublicView& view, const std::optional<TableMap>& map, Box box) {
    const RevealedCard* winning = winning_card(scene.now, view);
    if (winning == nullptr) {
        return;
    }
    Box room = box.inset(16);
    const bool left_is_taken = map && std::ranges::any_of(view.position.figure, [&](const auto& stone) {
                                   return map->box_of(stone.first).x < room.x + 180;
                               });
    const Box place = (left_is_taken ? room.cut_right(176) : room.cut_left(176)).cut_top(220);
    paint_panel(place.inset(-4), theme::gold, 20);
    paint_card(place, winning->card);
    scene.controls.announce("winning_card", "");
}

}  // namespace molus
