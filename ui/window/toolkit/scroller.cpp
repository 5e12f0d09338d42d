#include "ui/window/toolkit/scroller.h"

#include <algorithm>
#include <utility>

namespace molus {

ImVec2 Swipe::follow(Controls& controls, Box box) {
    const ImVec2 pointer = ImGui::GetMousePos();
    if (controls.is_inert() || controls.keeps_drag() || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        last_.reset();
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && box.holds(pointer)) {
        last_ = pointer;
        is_moving_ = false;
    }
    if (!last_ || !(is_moving_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, drag_threshold))) {
        return {};
    }
    is_moving_ = true;
    controls.note_swipe();
    const ImVec2 from = *std::exchange(last_, pointer);
    return {pointer.x - from.x, pointer.y - from.y};
}

ScrolledList::ScrolledList(Controls& controls, Scroller& scroller, Box box, float content_height)
    : controls_(controls),
      scroller_(scroller),
      box_(box),
      range_(std::max(0.F, content_height - box.height)),
      clipped_(box.inset(-6, range_ > 0 ? 0 : -6)) {
    constexpr float notch = 80;
    if (range_ > 0) {
        const Box with_margins = box.inset(-8, 0);
        scroller.offset -= scroller.swipe.follow(controls, with_margins).y + notch * controls.wheel_over(with_margins);
        controls.begin_list(box);
    }
    scroller.offset = std::clamp(scroller.offset, 0.F, range_);
}

ScrolledList::~ScrolledList() {
    if (range_ <= 0) {
        return;
    }
    const float share = box_.height / (box_.height + range_);
    paint_panel({box_.right() + 2, box_.y + scroller_.offset * share, 4, box_.height * share}, theme::quiet, 2);
    if (const std::optional<Box> reached = controls_.end_list()) {
        scroller_.offset += std::min(0.F, reached->y - box_.y) + std::max(0.F, reached->bottom() - box_.bottom());
    }
}

}  // namespace molus
