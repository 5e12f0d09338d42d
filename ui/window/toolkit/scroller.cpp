#include "ui/window/toolkit/scroller.h"

#include <imgui_internal.h>

#include <cmath>
#include <utility>

#include "ui/window/toolkit/paint.h"

namespace molus {

void Scroller::follow(const Input& input, const Controls& controls, float range) {
    constexpr float tremble = 12;
    constexpr float notch = 80;
    const float pointer = ImGui::GetMousePos().y;
    if (input.kind == Input::Kind::button && input.down) {
        held_at_ = offset_ + pointer;
        is_dragged_ = false;
    } else if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || controls.keeps_drag()) {
        held_at_.reset();
    }
    if (held_at_ && range > 0 && (is_dragged_ || std::abs(*held_at_ - pointer - offset_) > tremble)) {
        is_dragged_ = true;
        offset_ = *held_at_ - pointer;
        ImGui::ClearActiveID();
    } else if (input.kind == Input::Kind::wheel) {
        offset_ -= notch * input.point.y;
    }
    offset_ = std::clamp(offset_, 0.F, range);
    if (range > 0) {
        const Box window = whole_window();
        const float share = window.height / (window.height + range);
        paint_panel({window.right() - 5, window.y + offset_ * share, 4, window.height * share}, theme::quiet, 2);
    }
}

Press Scroller::judge(const Input& input, Press press) {
    if (!is_compact() || input.kind != Input::Kind::button) {
        return press;
    }
    if (input.down) {
        missed_ = press == Press::wasted;
        return missed_ ? Press::none : press;
    }
    return std::exchange(missed_, false) && !is_dragged_ ? Press::wasted : Press::none;
}

}  // namespace molus
