#pragma once

#include <opencv2/core/mat.hpp>

namespace molus {

/// What makes a stored picture upright. The steps are taken in this order.
struct Orientation {
    bool transpose = false;
    bool flip_x = false;
    bool flip_y = false;
};

/// From EXIF's orientation tag, 1 to 8. Anything else is taken as upright.
[[nodiscard]] Orientation exif_orientation(unsigned tag);

/// Never writes to the pixels of `picture`.
[[nodiscard]] cv::Mat upright(const cv::Mat& picture, Orientation orientation);

}  // namespace molus
