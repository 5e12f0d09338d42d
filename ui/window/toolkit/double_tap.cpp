#include "ui/window/toolkit/double_tap.h"

#include <cmath>
#include <utility>

#include "ui/window/toolkit/layout.h"

namespace molus {
namespace {

float distance_between(ImVec2 a, ImVec2 b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

}  // namespace

void DoubleTapGuard::begin_frame(const Input& input, Motion& motion, int screen, bool is_waiting) {
    constexpr Motion::Seconds double_tap{0.5};
    last_frame_ = std::exchange(this_frame_, {screen});
    is_waiting_ = is_waiting;
    covers_a_control_ = false;
    if (input.kind == Input::Kind::button || input.kind == Input::Kind::focus_lost) {
        is_repeat_ = input.down && tap_ && distance_between(ImGui::GetMousePos(), tap_->point) < finger;
    }
    if (tap_ && (is_repeat_ || is_waiting)) {
        tap_->since = {};
    }
    if (tap_ && tap_->since.share_of(double_tap, motion) >= 1) {
        tap_.reset();
    }
}

bool DoubleTapGuard::blocks(const std::string& name, Box box) {
    this_frame_.controls[name] = box;
    if (!tap_) {
        return false;
    }
    const auto before = tap_->layout.controls.find(name);
    const bool is_new = is_waiting_ || tap_->layout.screen != this_frame_.screen ||
                        before == tap_->layout.controls.end() ||
                        distance_between(before->second.centre(), box.centre()) > 1;
    covers_a_control_ |= is_new && distance_between(box.centre(), tap_->point) < finger + 4;
    return is_new && is_repeat_;
}

void DoubleTapGuard::note_tap() {
    tap_ = {ImGui::GetMousePos(), last_frame_};
}

}  // namespace molus
