#pragma once

#include <array>

#include "ui/window/toolkit/widgets.h"

namespace molus {

/// Three digits that are shown on the screen. They are no secret: they only keep random key presses from confirming.
class Passcode {
public:
    enum class State : std::uint8_t { waiting, wrong, given };

    static constexpr std::array digits{7, 2, 5};

    /// Shows the digits to press in `wanted`, and buttons 1 to 9 in `row`. After a wrong key it starts over.
    State show(Controls& controls, Box wanted, Box row);

private:
    int matched_ = 0;
};

}  // namespace molus
