#include "ui/window/play/mouse_moves.h"

#include <utility>

namespace molus {

void MouseMove::finish_with_colour(Scene& scene, const PublicView& view) {
    if (colour_ && cell_) {
        const bool exchange = view.position.beginners && view.position.figure.contains(*cell_);
        scene.post(command::Enter{exchange ? Move(Exchange{*cell_, *colour_}) : Add{*colour_, *cell_}});
        *this = {};
    }
}

void MouseMove::press_cell(Scene& scene, const PublicView& view, Cell cell) {
    const Figure& figure = view.position.figure;
    if (cell_ == cell) {
        cell_.reset();
    } else if (cell_ && figure.contains(*cell_) && figure.contains(cell)) {
        scene.post(command::Enter{Move(Swap{*cell_, cell})});
        *this = {};
    } else {
        cell_ = cell;
        finish_with_colour(scene, view);
    }
}

void MouseMove::press_pool(Scene& scene, const PublicView& view, Colour colour) {
    colour_ = colour_ == colour ? std::nullopt : std::optional(colour);
    finish_with_colour(scene, view);
}

bool MouseMove::is_tapped(Scene& scene, const Touch& touch, const Carried& stone) {
    if (touch.grabbed) {
        scene.controls.keep_drag();
        carried_ = ImGui::IsMouseDragging(ImGuiMouseButton_Left, drag_threshold) ? stone : carried_;
    }
    return touch.pressed;
}

void MouseMove::drop(Scene& scene, const PublicView& view, std::optional<Cell> cell) {
    const std::optional<Carried> stone = std::exchange(carried_, {});
    // A stone of the figure can only be swapped. One that stays on its own cell was just pressed.
    if (!stone || !cell || cell == stone->from || (stone->from && !view.position.figure.contains(*cell))) {
        return;
    }
    colour_ = stone->from ? std::nullopt : std::optional(stone->colour);
    cell_ = stone->from;
    press_cell(scene, view, *cell);
}

void MouseMove::paint_carried() const {
    if (carried_) {
        paint_gem(ImGui::GetMousePos(), 30, carried_->colour);
    }
}

void MouseMove::offer_dish(Scene& scene, const PublicView& view, Box dish, std::span<const RemedyArrow> arrows) {
    const auto taken = std::ranges::find_if(arrows, [](const RemedyArrow& arrow) { return !arrow.from; });
    if (taken == arrows.end()) {
        return;
    }
    const Touch touch = scene.controls.add("dish", dish);
    if (touch.hovered || colour_ == taken->colour) {
        paint_ring(dish.centre(), dish.width / 2 + 4, theme::gold, colour_ == taken->colour ? 5 : 2);
    }
    if (is_tapped(scene, touch, {taken->colour})) {
        press_pool(scene, view, taken->colour);
    }
}

void MouseMove::show_pool(Scene& scene, const PublicView& view, Box box, bool pickable) {
    Box room = box;
    if (box.height > 1.5F * finger) {
        paint_panel(box);
        room = box.inset(8, 6);
        const int turns = view.last_round_turns.value_or(0);
        const bool ending = view.last_round_turns && !view.outcome;
        paint_text(
            room.cut_top(22, 2).inset(6, 0),
            ending ? tr_n("Last round: {} turn left", "Last round: {} turns left", turns) : tr("Left in the pool"),
            {Type::small, ending ? theme::gold : theme::quiet});
    }
    for (int index = 0; index < 4; ++index) {
        const Colour colour = view.options.colours[index];
        const int left = left_in_pool(view.position, colour);
        const Box place = room.column(index, 4, 4);
        const std::string name = "pool:" + std::string(to_text(colour));
        if (pickable && (is_tapped(scene, tile(scene.controls, name, place, colour_ == colour), {colour}) ||
                         scene.controls.shortcut('1' + index))) {
            press_pool(scene, view, colour);
        }
        Box inner = place.inset(5);
        paint_gem(inner.cut_left(38, 2), colour);
        paint_text(inner, std::to_string(left),
                   {Type::heading, left > 0 ? theme::text : faded(theme::quiet, 0.5F), Align::centre});
        scene.controls.announce("left:" + std::string(to_text(colour)), std::to_string(left));
    }
}

void MouseMove::show_cells(Scene& scene, const PublicView& view, const TableMap& map, Box board) {
    const Figure& figure = view.position.figure;
    const std::set<Cell> cells = cells_in_reach(figure);
    if ((cell_ && !cells.contains(*cell_)) || ((cell_ || colour_) && scene.controls.shortcut(keys::escape))) {
        *this = {};
    }
    scene.controls.prefer("cell:" + to_text(figure.contains({}) || figure.empty() ? Cell{} : figure.begin()->first));
    const Clipped clipped(board);
    std::optional<Cell> under_pointer;
    for (const Cell cell : cells) {
        if (!board.holds(map.centre_of(cell))) {
            continue;
        }
        under_pointer = map.box_of(cell).holds(ImGui::GetMousePos()) ? cell : under_pointer;
        const Touch touch = scene.controls.add("cell:" + to_text(cell), map.box_of(cell).inset(by_layout(1, 0)));
        const float reach = map.reach_at(cell);
        if (colour_ && !figure.contains(cell)) {
            touch.hovered ? paint_gem(map.centre_of(cell), reach * 0.7F, *colour_)
                          : paint_ring(map.centre_of(cell), reach * 0.45F, faded(ink_of(*colour_), 0.8F), 2);
        } else if (touch.hovered || cell_ == cell || (carried_ && under_pointer == cell)) {
            paint_ring(map.centre_of(cell), reach * 0.9F, theme::white, cell_ == cell ? 5 : 1.5F);
        }
        if (figure.contains(cell) ? is_tapped(scene, touch, {figure.at(cell), cell}) : touch.pressed) {
            press_cell(scene, view, cell);
        }
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        drop(scene, view, under_pointer);
    }
}

std::string MouseMove::prompt(const PublicView& view) const {
    if (colour_) {
        return tr("Now press the spot where it goes.");
    }
    if (cell_ && view.position.figure.contains(*cell_)) {
        return view.position.beginners ? tr("Now a neighbour to swap with, or a pool stone to exchange it for.")
                                       : tr("Now press a neighbour to swap with.");
    }
    if (cell_) {
        return by_layout(tr("Now press a stone in the pool, or a key from 1 to 4."),
                         tr("Now press a stone in the pool."));
    }
    return tr("Press a pool stone and a free spot, or two stones to swap them.");
}

}  // namespace molus
