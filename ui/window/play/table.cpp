#include "ui/window/play/table.h"

#include <cmath>
#include <numbers>

#include "ui/window/parts.h"
#include "ui/window/play/ending.h"
#include "ui/window/play/overrules.h"
#include "ui/window/play/seats.h"
#include "ui/window/table/arrows.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/table/marks.h"

namespace molus {
namespace {

/// The figure's cells and their neighbours can be reached from the keyboard; the pointer reaches any spot.
void offer_pointing_out(Scene& scene, const PublicView& view, const Placement& placement, Box in_sight) {
    const Reading& reading = scene.now.status.reading;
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

std::vector<Cell> cells_to_mark(const RefereeStatus& status, const std::optional<Task>& task) {
    std::vector<Cell> cells = status.question ? status.question->cells : std::vector<Cell>{};
    for (const RemedyArrow& arrow : task ? task->arrows : std::vector<RemedyArrow>{}) {
        for (const std::optional<Cell> end : {arrow.from, arrow.to}) {
            if (end) {
                cells.push_back(*end);
            }
        }
    }
    return cells;
}

bool shows_stones_at(const Reading& reading, const std::vector<Cell>& cells) {
    return std::ranges::all_of(cells, [&](Cell cell) {
        return std::ranges::count(reading.stones, std::optional(cell), &ReadStone::cell) > 0;
    });
}

bool touches_pool(const RemedyArrow& arrow) {
    return !arrow.from || !arrow.to;
}

bool needs_dish(const std::optional<Task>& task) {
    return task && std::ranges::any_of(task->arrows, touches_pool);
}

float room_for_dish() {
    return 2 * dish_radius() + 16;
}

}  // namespace

int quarter_turns_of_board(const Snapshot& now) {
    const std::optional<Grid>& grid = now.status.reading.grid;
    const Pixel along = grid ? grid->pixel_of({1, 0}) - grid->pixel_of({0, 0}) : Pixel(1, 0);
    const auto turns = static_cast<int>(std::lround(std::atan2(along.y, along.x) / (std::numbers::pi / 2)));
    return (now.settings.picture_quarter_turns + turns) & 3;
}

void PlayTable::mark_game(Scene& scene, const PublicView& view, const TableMap& map, const Wanted& wanted) const {
    constexpr Motion::Seconds for_each_stone{0.45};
    if (const RevealedCard* winning = winning_card(scene.now, view)) {
        const auto stones = static_cast<float>(winning->cells.size());
        const float lit = stones * scene.motion.progress(reveal_start_, for_each_stone * stones);
        light_symbol(map, view.position.figure, winning->cells, lit);
        scene.controls.announce("lit", std::to_string(static_cast<int>(std::ceil(lit))));
        return;
    }
    const RefereeStatus& status = scene.now.status;
    if (view.position.last_move && !wanted.task && !status.question) {
        mark_move(map, *view.position.last_move, theme::white);
    }
    for (const NamedSymbol& symbol : view.symbols) {
        mark_symbol(map, symbol.cells, theme::calm);
    }
    if (status.question) {
        mark_cells(map, status.question->cells, theme::calm);
        mark_cells(map, wanted.pointed_at, theme::white);
    }
}

void PlayTable::mark_task(Scene& scene, const PublicView& view, const TableMap& map, Box box, const Wanted& wanted) {
    const Task& task = wanted.task.value();
    // The animation stops after a few repeats, to spare eyes and the processor.
    constexpr int repeats = 8;
    constexpr Motion::Seconds repeat_length{1.6};
    const std::vector<Cell> cells = cells_to_mark({}, task);
    const auto is_under = [&](Cell cell) { return map.box_of(cell).right() > box.right() - room_for_dish(); };
    const bool on_left = std::ranges::any_of(cells, is_under) ||
                         std::ranges::any_of(view.position.figure, is_under, &Figure::value_type::first) ||
                         (!cells.empty() && map.centre_of(cells.front()).x < box.centre().x - 60 &&
                          map.box_of(cells.front()).x > box.x + 2 * dish_radius() + 60);
    ImVec2 dish{on_left ? box.x + dish_radius() + 12 : box.right() - dish_radius() - 12, box.centre().y};
    const auto pooled = std::ranges::find_if(task.arrows, touches_pool);
    if (pooled != task.arrows.end() && !wanted.pool.is_empty()) {
        const auto index = std::ranges::find(view.options.colours, pooled->colour) - view.options.colours.begin();
        const ImVec2 stone = wanted.pool.column(static_cast<int>(index % 4), 4).centre();
        const Box around = box.inset(-dish_radius());
        dish = {std::clamp(stone.x, around.x, around.right()), std::clamp(stone.y, around.y, around.bottom())};
    } else if (pooled != task.arrows.end()) {
        paint_dish(dish, view.options.colours);
        dish_ = box_around(dish, dish_radius());
    }
    const float progress = scene.motion.progress(task_start_, repeat_length * (repeats + 0.5));
    const Ink ink = task.is_mending() ? theme::white : theme::calm;
    mark_arrows(map, task.arrows, dish, ink, eased(std::fmod(progress * (repeats + 0.5F), 1.F)));
    std::string ends;
    for (const RemedyArrow& arrow : task.arrows) {
        ends += fmt::format("{}{} {} {}", ends.empty() ? "" : "; ", to_text(arrow.colour),
                            arrow.from ? to_text(*arrow.from) : "pool", arrow.to ? to_text(*arrow.to) : "pool");
    }
    scene.controls.announce("arrows", ends);
}

std::optional<TableMap> PlayTable::show_live(Scene& scene, const PublicView& view, Box box, const Wanted& wanted) {
    const RefereeStatus& status = scene.now.status;
    const Reading& reading = status.reading;
    cv::Rect2f part = framing_.follow(reading.grid, view.position.figure, cells_to_mark(status, wanted.task),
                                      wanted.task && wanted.task->is_mending());
    // While the referee has lost the figure, people need the whole picture to aim again.
    if (!zoomed_ || part.empty() || status.attention == Attention::seeking || status.attention == Attention::blind ||
        status.lone_diamond) {
        part = {{}, cv::Size2f(scene.now.picture.camera_size)};
    }
    const float margin = view.outcome ? room_for_winner(box) : room_for_dish();
    const std::optional<Placement> placement = show_picture(scene, box, glide_.towards(part, scene.motion), margin);
    if (!placement) {
        return std::nullopt;
    }
    const Clipped clipped(box);
    std::optional<TableMap> map = map_on_picture(reading, *placement);
    if (!view.outcome && !wanted.task) {
        const ScopedOpacity fade(wanted.tools);
        if (map) {
            mark_grid(*map, view.position.figure);
        }
        ring_stones(reading, *placement);
    }
    show_seats(scene, view, *placement, box);
    if (map && !status.lone_diamond) {
        mark_game(scene, view, *map, wanted);
    }
    if (map && wanted.task) {
        mark_task(scene, view, *map, box, wanted);
    }
    label_stones(reading, *placement);
    const ScopedOpacity fade(wanted.tools);
    offer_pointing_out(scene, view, *placement, box);
    return map;
}

TableMap PlayTable::show_board(Scene& scene, const PublicView& view, Box box, const Wanted& wanted) {
    const Snapshot& now = scene.now;
    if (now.source.is_cut_off()) {
        const std::string why = why_no_picture(now);
        paint_text(banner(box.cut_top(60, by_layout(10, 4)), theme::alarm), why, {Type::strong});
        scene.controls.announce("no_picture", why);
    }
    const Figure figure = wanted.task ? as_it_lies(view.position.figure, now.status.differences) : view.position.figure;
    std::set<Cell> cells = view.outcome ? cells_taken(figure) : cells_in_reach(figure);
    if (wanted.task) {
        cells.merge(cells_in_reach(view.position.figure));
    }
    const float margin = view.outcome ? room_for_winner(box) : needs_dish(wanted.task) ? room_for_dish() : 12;
    const bool by_touch = is_compact() && !view.outcome;
    const int turns = quarter_turns_of_board(now);
    std::vector<Cell> keep_in_view = cells_to_mark(now.status, wanted.task);
    if (keep_in_view.empty() && view.position.last_move) {
        std::ranges::copy(cells_of(*view.position.last_move), std::back_inserter(keep_in_view));
    }
    board_ = box;
    TableMap map = by_touch ? touch_board_.follow(scene.controls, box, cells, keep_in_view, turns)
                            : map_for(cells, box.inset(margin, view.outcome ? by_layout(30, 8) : 12), turns);
    const Clipped clipped(box);
    paint_cloth(box);
    paint_on_cloth(map, figure);
    mark_game(scene, view, map, wanted);
    if (by_touch) {
        touch_board_.paint_edges(box);
    }
    if (wanted.task) {
        mark_task(scene, view, map, box, wanted);
    }
    return map;
}

std::optional<TableMap> PlayTable::show(Scene& scene, const PublicView& view, Box box, const Wanted& wanted) {
    const RevealedCard* winning = winning_card(scene.now, view);
    dish_.reset();
    task_start_ = task_.since(wanted.task, scene.motion);
    reveal_start_ = reveal_.since(winning != nullptr, scene.motion);
    zoomed_ = zoomed_ != scene.controls.shortcut('Z');
    symbol_removed_ =
        winning != nullptr && (symbol_removed_ || !shows_stones_at(scene.now.status.reading, winning->cells));
    return wanted.on_board || symbol_removed_ ? show_board(scene, view, box, wanted)
                                              : show_live(scene, view, box, wanted);
}

}  // namespace molus
