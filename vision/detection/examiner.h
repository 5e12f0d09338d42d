#pragma once

#include "calibration/stone.h"
#include "vision/detection/comparison.h"
#include "vision/detection/net.h"

namespace molus {

/// Looks closely at one place, whether or not a stone is there. In doubt, it averages over mirrored patches.
[[nodiscard]] Stone examine_place(Net& examiner, const Comparison& pictures, Pixel centre, float radius);

}  // namespace molus
