#pragma once

#include <opencv2/core/mat.hpp>
#include <span>

#include "calibration/stone.h"

namespace molus {

/// Sets each stone's cast from the picture in which it was found.
void measure_casts(const cv::Mat3b& picture, std::span<Stone> stones);

}  // namespace molus
