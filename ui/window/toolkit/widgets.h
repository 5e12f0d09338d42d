#pragma once

#include "ui/window/toolkit/controls.h"
#include "ui/window/toolkit/gems.h"
#include "ui/window/toolkit/icons.h"

namespace molus {

enum class Emphasis : std::uint8_t { plain, primary, chosen, quiet, danger };

struct ButtonLook {
    Emphasis emphasis = Emphasis::plain;  ///< The primary button gets the focus when nothing else has it.
    int key = 0;                          ///< A shortcut. A letter or digit is shown on the button.
    bool enabled = true;
    Type type = Type::strong;
};

inline constexpr float button_height = 52;
inline constexpr float row_height = 44;

bool button(Controls& controls, const std::string& name, Box box, std::string_view label, const ButtonLook& look = {});
/// In the compact layout a button that is too narrow for its label shows the icon instead.
bool icon_button(Controls& controls, const std::string& name, Box box, Icon icon, std::string_view label,
                 const ButtonLook& look = {});
/// A button on which the caller paints.
Touch tile(Controls& controls, const std::string& name, Box box, bool chosen = false, Ink ink = theme::raised);
/// A button that must be held for half a second, so that a stray tap or swipe does nothing. True from then on, while it
/// is held. `held` must last between frames.
bool hold_button(Controls& controls, const std::string& name, Box box, std::string_view label, Stopwatch& held,
                 Motion& motion);
/// A radio button. True when it is pressed.
bool radio(Controls& controls, const std::string& name, Box box, std::string_view label, bool set);
/// Each of these returns true if it changed the value.
bool toggle(Controls& controls, const std::string& name, Box box, std::string_view label, bool& value);
bool segmented(Controls& controls, const std::string& name, Box box, const std::vector<std::string>& labels,
               int& index);
bool stepper(Controls& controls, const std::string& name, Box box, int& value, int least, int most);

template <typename Enum>
bool choice(Controls& controls, const std::string& name, Box box, const std::vector<std::string>& labels, Enum& value) {
    int index = static_cast<int>(value);
    const bool changed = segmented(controls, name, box, labels, index);
    value = static_cast<Enum>(index);
    return changed;
}

/// Edits `text` in place, and returns true when Enter is pressed. `masked`, if given, is shown instead of the text.
bool text_field(Controls& controls, const std::string& name, Box box, std::string& text, std::string_view hint,
                std::size_t most_bytes, std::string_view masked = {});

/// The items to show, from `first` up to `end`.
struct PageOfItems {
    int first = 0;
    int end = 0;
};
/// Shows arrows and the page's number in the box, if there is more than one page.
PageOfItems pager(Controls& controls, const std::string& name, Box box, int& page, int items, int items_a_page);

/// A strip with a coloured edge. Returns the room inside.
Box banner(Box box, Ink accent);
/// A banner that holds only a short text.
void remark(Controls& controls, const std::string& name, Box box, std::string_view text, Ink accent);
/// A panel with a caption. Returns the room under the caption.
Box section(Box box, std::string_view caption);
/// Dims the window and puts a titled panel over it, no larger than the window. Returns the room under the title.
/// On an upright screen, `upright_height` replaces `height` unless it is 0.
Box dialog(float width, float height, std::string_view title, float upright_height = 0);

}  // namespace molus
