#include "ui/window/table/touch_board.h"

#include <utility>

namespace molus {
namespace {

/// The nearest centre at which a view of this size contains `bounds`, or lies inside them if they are larger.
ImVec2 shifted_to(ImVec2 centre, ImVec2 size, Box bounds) {
    const auto between = [](float value, float a, float b) {
        return std::clamp(value, std::min(a, b), std::max(a, b));
    };
    return {between(centre.x, bounds.x + size.x / 2, bounds.right() - size.x / 2),
            between(centre.y, bounds.y + size.y / 2, bounds.bottom() - size.y / 2)};
}

}  // namespace

TableMap TouchBoard::follow(Controls& controls, Box box, const std::set<Cell>& cells,
                            const std::vector<Cell>& keep_in_view, int quarter_turns) {
    // Sized from the window, so that the cells don't shrink when a notice takes a strip off the box.
    const float pitch = std::max(finger, std::min(whole_window().width, whole_window().height) / 8.2F);
    const ImVec2 size{box.width / pitch, box.height / pitch};
    const Box bounds = turned_bounds(cells, quarter_turns);
    if (bounds.width > size.x || bounds.height > size.y) {
        const ImVec2 moved = swipe_.follow(controls, box);
        centre_.x -= bounds.width > size.x ? moved.x / pitch : 0;
        centre_.y -= bounds.height > size.y ? moved.y / pitch : 0;
    }
    if (std::exchange(kept_in_view_, keep_in_view) != keep_in_view && !keep_in_view.empty()) {
        centre_ = shifted_to(centre_, size,
                             turned_bounds({keep_in_view.begin(), keep_in_view.end()}, quarter_turns).inset(-1));
    }
    centre_ = shifted_to(centre_, size, bounds);
    const ImVec2 origin{box.centre().x - pitch * centre_.x, box.centre().y - pitch * centre_.y};
    extent_ = {origin.x + pitch * bounds.x, origin.y + pitch * bounds.y, pitch * bounds.width, pitch * bounds.height};
    return map_from(origin, pitch, quarter_turns);
}

void TouchBoard::paint_edges(Box box) const {
    const ImVec2 middle = box.centre();
    const auto point = [](float beyond, ImVec2 tip, ImVec2 way) {
        if (beyond > finger / 2) {
            paint_arrow({tip.x - 20 * way.x, tip.y - 20 * way.y}, tip, theme::paper, 5);
        }
    };
    point(box.x - extent_.x, {box.x + 2, middle.y}, {-1, 0});
    point(extent_.right() - box.right(), {box.right() - 2, middle.y}, {1, 0});
    point(box.y - extent_.y, {middle.x, box.y + 2}, {0, -1});
    point(extent_.bottom() - box.bottom(), {middle.x, box.bottom() - 2}, {0, 1});
}

}  // namespace molus
