#pragma once

#include "vision/referee_status.h"

// Tells what is worth showing again from a camera's noise.

namespace molus {

[[nodiscard]] bool look_alike(const Reading& a, const Reading& b);
[[nodiscard]] bool look_alike(const RefereeStatus& a, const RefereeStatus& b);

}  // namespace molus
