#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "calibration/stone.h"

namespace molus {

/// The same number of even samples for any disc. Past the picture's edge, the edge stands in.
std::vector<cv::Vec3b> pixels_in_disc(const cv::Mat3b& picture, Pixel centre, float radius);

/// Sets each stone's cast from the picture in which it was found.
void measure_casts(const cv::Mat3b& picture, std::span<Stone> stones);

}  // namespace molus
