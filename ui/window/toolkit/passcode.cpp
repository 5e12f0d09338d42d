#include "ui/window/toolkit/passcode.h"

namespace molus {

Passcode::State Passcode::show(Controls& controls, Box wanted, Box row) {
    constexpr int count = digits.size();
    for (int index = 0; index < count; ++index) {
        const Box slot = wanted.column(index, count, 6).fitting(1);
        const bool done = index < matched_;
        paint_panel(slot, done ? theme::good : theme::gold, slot.width / 2);
        done ? paint_tick(slot.centre(), slot.width / 5, theme::dark_text, 4)
             : paint_text(slot, std::to_string(digits.at(index)), {Type::heading, theme::dark_text, Align::centre});
    }
    const int rows = row.height > 2 * finger ? 2 : 1;
    int pressed = 0;
    for (int digit = 1; digit <= 9; ++digit) {
        const std::string label = std::to_string(digit);
        if (button(controls, "digit:" + label, row.tile(digit - 1, rows > 1 ? 5 : 9, rows, 6), label) ||
            controls.shortcut('0' + digit)) {
            pressed = digit;
        }
    }
    if (pressed == 0 && !controls.has_stray_key()) {
        return State::waiting;
    }
    if (pressed != digits.at(matched_)) {
        matched_ = static_cast<int>(pressed == digits.front());
        return State::wrong;
    }
    matched_ = (matched_ + 1) % count;
    return matched_ == 0 ? State::given : State::waiting;
}

}  // namespace molus
