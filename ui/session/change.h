#pragma once

#include "vision/outlook.h"

// Tells what is worth showing again from a camera's noise.

namespace molus {

[[nodiscard]] bool look_alike(const Reading& a, const Reading& b);
[[nodiscard]] bool look_alike(const Outlook& a, const Outlook& b);

}  // namespace molus
