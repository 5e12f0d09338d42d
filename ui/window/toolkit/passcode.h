#pragma once

#include <array>

#include "ui/window/toolkit/widgets.h"

namespace molus {

/// Three digits that are no secret, but that a hand slapped on the keys or drawn along them does not give.
class Passcode {
public:
    enum class State : std::uint8_t { waiting, wrong, given };

    static constexpr std::array digits{7, 2, 5};

    /// The digits to press, and a row of nine to press them on. After a wrong key it starts over.
    State show(Controls& controls, Box wanted, Box row);

private:
    int matched_ = 0;
};

}  // namespace molus
