#pragma once

#include <opencv2/core/mat.hpp>

namespace molus {

/// An 8-bit BGR picture at the size at which the segmenter reads it.
[[nodiscard]] cv::Mat3b make_thumbnail(const cv::Mat& picture);

/// Resizes without aliasing, and much faster than INTER_AREA does at an odd ratio.
[[nodiscard]] cv::Mat rescaled(const cv::Mat& picture, float zoom);

}  // namespace molus
