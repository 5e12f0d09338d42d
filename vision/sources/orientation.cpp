#include "vision/sources/orientation.h"

#include <opencv2/core.hpp>

namespace molus {

Orientation exif_orientation(unsigned tag) {
    return {.transpose = tag >= 5 && tag <= 8,
            .flip_x = tag == 2 || tag == 3 || tag == 6 || tag == 7,
            .flip_y = tag == 3 || tag == 4 || tag == 7 || tag == 8};
}

cv::Mat upright(const cv::Mat& picture, Orientation orientation) {
    const bool flips = orientation.flip_x || orientation.flip_y;
    if (!orientation.transpose && !flips) {
        return picture;
    }
    cv::Mat result;
    if (orientation.transpose) {
        cv::transpose(picture, result);
    }
    if (flips) {
        const int axes = !orientation.flip_x ? 0 : orientation.flip_y ? -1 : 1;
        cv::flip(orientation.transpose ? result : picture, result, axes);
    }
    return result;
}

}  // namespace molus
