#pragma once

#include <functional>
#include <vector>

#include "vision/detection/examiner.h"

namespace molus {

/// The examiner's logit for a stone of this radius at this place.
using StoneLogit = std::function<float(Pixel, float)>;

/// What repeats in straight, even rows from edge to edge of the picture is print: lowers its odds. A figure, or the
/// pieces on a board, stop short of the edges, touch, or change colour along a row, and are left alone.
void doubt_regular_print(const cv::Mat& picture, std::vector<Opinion>& opinions, const StoneLogit& examine);

}  // namespace molus
