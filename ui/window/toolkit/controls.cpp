#include "ui/window/toolkit/controls.h"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <cmath>
#include <limits>
#include <utility>

#include "ui/window/toolkit/paint.h"

namespace molus {
namespace {

std::string_view tab_stop(std::string_view name) {
    return name.substr(0, name.find(':'));
}

float gap_between(float low_a, float high_a, float low_b, float high_b) {
    return std::max({0.F, low_a - high_b, low_b - high_a});
}

}  // namespace

void Controls::begin_frame(const Input& input, Motion& motion, int screen, bool is_waiting) {
    input_ = input;
    double_taps_.begin_frame(input, motion, screen, is_waiting);
    inputs_ += static_cast<int>(input.kind != Input::Kind::none);
    focused_ = std::exchange(wanted_, {}).value_or(focused_);
    controls_.clear();
    announcements_.clear();
    preferred_.clear();
    system_field_.reset();
    list_.reset();
    kept_drag_ = std::exchange(keeps_drag_, false);
    inert_ = false;
    was_typing_ = std::exchange(typing_, false);
    const bool is_press =
        input.kind == Input::Kind::button || (input.kind == Input::Kind::key && input.code < keys::first_modifier);
    presses_ += static_cast<int>(is_press && !input.down);
    is_fresh_press_ = is_press && input.down && !input.repeated;
    if (input.kind == Input::Kind::button) {
        ring_shown_ = false;
    } else if (input.kind == Input::Kind::key && input.down) {
        ring_shown_ |= input.code >= keys::enter && input.code <= keys::up;
    } else if (input.kind == Input::Kind::key || input.kind == Input::Kind::focus_lost) {
        held_by_key_.clear();
    }
}

Touch Controls::follow_pointer(const std::string& name, Box box) {
    if (double_taps_.blocks(name, box)) {
        return {};
    }
    ImGui::SetCursorScreenPos(box.low());
    Touch touch;
    touch.pressed = touch.by_pointer = ImGui::InvisibleButton(name.c_str(), {box.width, box.height});
    touch.hovered = ImGui::IsItemHovered();
    touch.grabbed = ImGui::IsItemActive();
    if (touch.pressed) {
        double_taps_.note_tap();
    }
    return touch;
}

Touch Controls::add(const std::string& name, Box box) {
    if (inert_ || box.is_empty()) {
        return {};
    }
    controls_.push_back({name, box});
    note_listed(name);
    Touch touch = follow_pointer(name, box);
    if (touch.pressed) {
        focused_ = name;
    }
    touch.focused = focused_ == name;
    if (touch.focused && (shortcut(keys::enter) || shortcut(keys::space))) {
        touch.pressed = true;
        held_by_key_ = name;
    }
    touch.held = touch.grabbed || held_by_key_ == name;
    return touch;
}

Touch Controls::add_field(const std::string& name, Box box) {
    if (inert_ || focused_ != name) {
        Touch touch = add(name, box);
        touch.pressed = touch.focused = false;
        return touch;
    }
    controls_.push_back({name, box});
    note_listed(name);
    typing_ = true;
    return {.pressed = shortcut(keys::enter), .focused = true};
}

std::optional<std::string> Controls::use_system_field(SystemField field) {
    system_field_ = std::move(field);
    return input_.kind == Input::Kind::text ? std::optional(input_.text) : std::nullopt;
}

std::optional<ImVec2> Controls::click_in(const std::string& name, Box box) {
    if (inert_ || box.is_empty()) {
        return std::nullopt;
    }
    return follow_pointer(name, box).pressed ? std::optional(ImGui::GetMousePos()) : std::nullopt;
}

void Controls::note_swipe() {
    missed_ = false;
    ImGui::ClearActiveID();
}

void Controls::begin_list(Box box) {
    in_list_ = !inert_;
    list_ = inert_ ? list_ : box;
    first_listed_ = controls_.size();
}

std::optional<Box> Controls::end_list() {
    const Control* control = find(focused_);
    const bool reached = std::exchange(in_list_, false) && focus_was_moved_ && control != nullptr &&
                         std::cmp_greater_equal(control - controls_.data(), first_listed_);
    return reached ? std::optional(control->box) : std::nullopt;
}

void Controls::note_listed(const std::string& name) {
    if (in_list_) {
        announcements_ += fmt::format("listed:{}\t\n", name);
    }
}

void Controls::announce(const std::string& name, std::string_view text) {
    note_listed(name);
    was_private_ |= name == "private";
    std::string line(text);
    std::replace(line.begin(), line.end(), '\n', ' ');
    announcements_ += fmt::format("{}\t{}\n", name, line);
}

void Controls::prefer(const std::string& name) {
    if (!inert_ && preferred_.empty()) {
        preferred_ = name;
    }
}

bool Controls::shortcut(int key) {
    const bool edits_text = key < keys::escape || key == keys::left || key == keys::right;
    const bool may_repeat = key >= keys::tab && key <= keys::page_down;
    if (inert_ || input_.kind != Input::Kind::key || !input_.down || input_.code != key || input_.control ||
        (input_.repeated && !may_repeat) || (was_typing_ && edits_text)) {
        return false;
    }
    input_.kind = Input::Kind::none;
    return true;
}

bool Controls::has_stray_key() const {
    return is_fresh_press_ && input_.kind == Input::Kind::key && input_.code < keys::escape && !was_typing_;
}

int Controls::wheel_over(Box box) const {
    if (inert_ || input_.kind != Input::Kind::wheel || !box.holds(ImGui::GetMousePos())) {
        return 0;
    }
    return static_cast<int>(input_.point.y > 0) - static_cast<int>(input_.point.y < 0);
}

std::optional<std::filesystem::path> Controls::dropped_file() const {
    return !inert_ && input_.kind == Input::Kind::drop ? std::optional(input_.dropped) : std::nullopt;
}

const Controls::Control* Controls::find(const std::string& name) const {
    const auto found = std::ranges::find(controls_, name, &Control::name);
    return found == controls_.end() ? nullptr : &*found;
}

void Controls::step_focus(int step) {
    const Control* from = find(focused_);
    const auto count = std::ssize(controls_);
    auto index = from != nullptr ? from - controls_.data() : (step > 0 ? -1 : 0);
    for (int tries = 0; tries < count; ++tries) {
        index = (index + step + count) % count;
        if (tab_stop(controls_[index].name) != tab_stop(focused_)) {
            focused_ = controls_[index].name;
            return;
        }
    }
}

void Controls::move_focus(ImVec2 direction) {
    const Control* from = find(focused_);
    if (from == nullptr) {
        step_focus(1);
        return;
    }
    const Box a = from->box;
    float least = std::numeric_limits<float>::max();
    for (const auto& [name, b] : controls_) {
        const ImVec2 offset{b.centre().x - a.centre().x, b.centre().y - a.centre().y};
        const float gap_x = gap_between(a.x, a.right(), b.x, b.right());
        const float gap_y = gap_between(a.y, a.bottom(), b.y, b.bottom());
        const bool across = direction.x != 0;
        const float ahead = offset.x * direction.x + offset.y * direction.y;
        const float cost = across ? gap_x + 4 * gap_y + 0.1F * std::abs(offset.y) + 0.01F * ahead
                                  : gap_y + 4 * gap_x + 0.1F * std::abs(offset.x) + 0.01F * ahead;
        if (ahead > (across ? a.width : a.height) / 2 && cost < least) {
            least = cost;
            focused_ = name;
        }
    }
}

Press Controls::end_frame() {
    inert_ = false;
    const std::string focused_before = focused_;
    if (shortcut(keys::tab)) {
        step_focus(input_.shift ? -1 : 1);
    }
    for (const auto& [key, direction] : {std::pair{keys::left, ImVec2(-1, 0)}, std::pair{keys::right, ImVec2(1, 0)},
                                         std::pair{keys::up, ImVec2(0, -1)}, std::pair{keys::down, ImVec2(0, 1)}}) {
        if (shortcut(key)) {
            move_focus(direction);
        }
    }
    focus_was_moved_ = focused_ != focused_before;
    if (find(focused_) == nullptr) {
        focused_ = preferred_;
    }
    if (const Control* control = find(focused_); control != nullptr && ring_shown_) {
        paint_outline(control->box.inset(-2), theme::black, 6, theme::rounding + 2);
        paint_outline(control->box.inset(-2), theme::white, 3, theme::rounding + 2);
    }
    if (double_taps_.covers_a_control()) {
        announce("waiting", "");
    }
    return judge_press();
}

Press Controls::judge_press() {
    const bool is_button = input_.kind == Input::Kind::button;
    if (!is_fresh_press_) {
        return is_button && std::exchange(missed_, false) ? Press::wasted : Press::none;
    }
    const bool hit_nothing = is_button && !ImGui::IsAnyItemActive() && !double_taps_.is_repeat();
    // It may be the start of a swipe, so it counts only once it has ended without one.
    missed_ = hit_nothing && is_compact();
    if (missed_) {
        return Press::none;
    }
    return hit_nothing || has_stray_key() ? Press::wasted : Press::used;
}

std::string Controls::map(float screen_units_per_unit) const {
    std::string lines = announcements_ + fmt::format("focus\t{}\npresses\t{}\n", focused_, presses_);
    lines += was_private_ ? "was_private\t\n" : "";
    const auto on_screen = [&](float units) { return std::lround(units * screen_units_per_unit); };
    lines += fmt::format("window\t{} {}\n", on_screen(whole_window().right()), on_screen(whole_window().bottom()));
    if (list_) {
        lines += fmt::format("list\t{} {} {} {}\n", on_screen(list_->x), on_screen(list_->y), on_screen(list_->width),
                             on_screen(list_->height));
    }
    for (const auto& [name, box] : controls_) {
        lines += fmt::format("{}\t{}\t{}\t{}\t{}\n", name, on_screen(box.x), on_screen(box.y), on_screen(box.width),
                             on_screen(box.height));
    }
    return lines;
}

}  // namespace molus
