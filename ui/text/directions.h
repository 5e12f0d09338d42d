#pragma once

#include "ui/text/landmarks.h"

// What to do with which stone, for people who only listen. Where no landmark will do, these point to the screen's
// marks.

namespace molus {

/// "Add a red stone beside the diamond, towards Ala."
[[nodiscard]] std::string directions_for(const Move& move, const Surroundings& around);

/// The next one thing to do so that the table shows this figure: "Put the red stone back in the pool." Each such step
/// brings it nearer. Empty if the table shows it already.
[[nodiscard]] std::string directions_to(const Figure& wanted, const Surroundings& around);

}  // namespace molus
