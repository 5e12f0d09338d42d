#pragma once

#include <opencv2/core/mat.hpp>

#include "vision/reading.h"

namespace molus {

/// The table with all that could be a card's print painted over in the colour of its surroundings. The rest stays
/// sharp, also close to the figure's stones.
[[nodiscard]] cv::Mat backdrop_of(const cv::Mat& table, const Reading& reading);

}  // namespace molus
