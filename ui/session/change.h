#pragma once

#include "vision/referee_status.h"

// Change detection that ignores a camera's noise, so that nothing is redrawn needlessly.

namespace molus {

[[nodiscard]] bool look_alike(const Reading& a, const Reading& b);
[[nodiscard]] bool look_alike(const RefereeStatus& a, const RefereeStatus& b);

}  // namespace molus
