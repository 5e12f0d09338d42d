#pragma once

#include <map>
#include <string>

#include "ui/window/toolkit/box.h"
#include "ui/window/toolkit/input.h"
#include "ui/window/toolkit/motion.h"

namespace molus {

/// Keeps the second tap of a double tap from pressing a control that the first tap made appear there.
class DoubleTapGuard {
public:
    /// `screen` is a number that changes with the screen. `is_waiting` says that the last tap's outcome is not shown
    /// yet.
    void begin_frame(const Input& input, Motion& motion, int screen, bool is_waiting);
    /// Each control asks, in each frame, whether it must ignore the pointer.
    [[nodiscard]] bool blocks(const std::string& name, Box box);
    /// The pointer has pressed a control.
    void note_tap();

    /// Whether the press under way repeats a tap.
    [[nodiscard]] bool is_repeat() const { return is_repeat_; }
    /// Whether a tap on the middle of some control would be ignored now.
    [[nodiscard]] bool covers_a_control() const { return covers_a_control_; }

private:
    struct Layout {
        int screen = 0;
        std::map<std::string, Box> controls;
    };
    struct Tap {
        ImVec2 point;
        Layout layout;
        Stopwatch since;
    };

    Layout last_frame_;
    Layout this_frame_;
    std::optional<Tap> tap_;
    bool is_waiting_ = false;
    bool is_repeat_ = false;
    bool covers_a_control_ = false;
};

}  // namespace molus
