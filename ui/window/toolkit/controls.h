#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/window/toolkit/box.h"
#include "ui/window/toolkit/double_tap.h"
#include "ui/window/toolkit/input.h"

namespace molus {

/// What the pointer and the keyboard are doing to one control.
struct Touch {
    bool pressed = false;
    bool hovered = false;
    bool held = false;  ///< By the mouse button, Space or Enter.
    bool focused = false;
    bool by_pointer = false;
    bool grabbed = false;  ///< The mouse button went down on it and is still down, wherever the pointer is now.
};

/// A text field that the browser covers with a native one, for its on-screen keyboard.
struct SystemField {
    std::string name;
    Box box;
    std::string text;
    std::string hint;
};

/// Whether this frame had a key press or a click, and whether any control took it.
enum class Press : std::uint8_t { none, used, wasted };

/// Everything on the screen that can be pressed, and which of it has the keyboard.
///
/// Arrows move to the nearest control that way, Tab to the next, and Enter or Space presses. Controls whose names
/// agree up to a colon ("cell:1,0") are one stop for Tab.
class Controls {
public:
    /// `screen` and `is_waiting` are as for `DoubleTapGuard`.
    void begin_frame(const Input& input, Motion& motion, int screen, bool is_waiting);
    /// Moves the focus and paints its ring.
    Press end_frame();

    Touch add(const std::string& name, Box box);
    /// As `add`, for a field that takes letters, Space, Left and Right while it has the focus.
    Touch add_field(const std::string& name, Box box);
    /// Asks for the system's field during this frame. Gives what has just been typed there.
    std::optional<std::string> use_system_field(SystemField field);
    [[nodiscard]] const std::optional<SystemField>& system_field() const { return system_field_; }
    /// In this frame the pointer is drawing or dragging something, so it must not scroll.
    void keep_drag() { keeps_drag_ = true; }
    [[nodiscard]] bool keeps_drag() const { return keeps_drag_ || kept_drag_; }
    /// The pointer is scrolling, so the press under way is cancelled.
    void note_swipe();
    /// Controls added between these two calls belong to a scrolled list. `end_list` returns the box of one that a key
    /// has just focused, to scroll it into view.
    void begin_list(Box box);
    [[nodiscard]] std::optional<Box> end_list();
    /// Where the box was clicked, outside the controls that were added before. It never has the focus.
    [[nodiscard]] std::optional<ImVec2> click_in(const std::string& name, Box box);
    /// Adds a line to `map`, for tests and assistive tools. The text must not be secret.
    void announce(const std::string& name, std::string_view text);

    /// This control gets the focus whenever the focused one is gone. The first call in a frame counts.
    void prefer(const std::string& name);
    /// From the next frame on, since the control may not be there yet.
    void focus(const std::string& name) { wanted_ = name; }
    [[nodiscard]] const std::string& focused() const { return focused_; }
    /// While controls are inert they are painted but take no input, as under a dialog.
    void set_inert(bool inert) { inert_ = inert; }
    [[nodiscard]] bool is_inert() const { return inert_; }

    /// Counts every key, click and move of the pointer.
    [[nodiscard]] int inputs_so_far() const { return inputs_; }
    /// True once, if this key has just gone down and is not being typed into a field.
    bool shortcut(int key);
    /// The same, with Shift held.
    bool shifted(int key) { return input_.shift && shortcut(key); }
    /// Whether a letter, a digit or a sign has just gone down, and nothing has taken it so far.
    [[nodiscard]] bool has_stray_key() const;
    /// Notches of the wheel over this box, upwards.
    [[nodiscard]] int wheel_over(Box box) const;
    /// A file that has just been dropped on the window.
    [[nodiscard]] std::optional<std::filesystem::path> dropped_file() const;

    /// One line for each control ("name x y width height") and announcement ("name text"), parted by tabs.
    /// The line "list" gives a scrolling list's rectangle, and "listed:name" says what is in it.
    /// It also gives the focus, counts the presses that have been dealt with, and says if "private" was ever announced.
    [[nodiscard]] std::string map(float screen_units_per_unit) const;

private:
    struct Control {
        std::string name;
        Box box;
    };

    [[nodiscard]] const Control* find(const std::string& name) const;
    /// An invisible ImGui button, unless the double-tap guard blocks it.
    Touch follow_pointer(const std::string& name, Box box);
    void note_listed(const std::string& name);
    [[nodiscard]] Press judge_press();
    void step_focus(int step);
    void move_focus(ImVec2 direction);

    Input input_;
    DoubleTapGuard double_taps_;
    std::vector<Control> controls_;
    std::string announcements_;
    std::string focused_;
    std::optional<std::string> wanted_;
    std::string preferred_;
    std::string held_by_key_;
    std::optional<SystemField> system_field_;
    std::optional<Box> list_;
    std::size_t first_listed_ = 0;
    bool in_list_ = false;
    bool focus_was_moved_ = false;
    bool keeps_drag_ = false;
    bool kept_drag_ = false;
    bool missed_ = false;  ///< The finger that is down has hit nothing, and has not begun to scroll.
    int inputs_ = 0;
    int presses_ = 0;
    bool is_fresh_press_ = false;
    bool was_private_ = false;
    bool inert_ = false;
    bool typing_ = false;
    bool was_typing_ = false;
    bool ring_shown_ = false;
};

}  // namespace molus
