#pragma once

#include "vision/referee_status.h"

// Change detection that ignores a camera's noise, so that nothing is redrawn needlessly.

namespace molus {

/// So small that noise averages out, while a stone still fills a pixel.
[[nodiscard]] cv::Mat thumbnail_of(const cv::Mat& picture);
[[nodiscard]] bool thumbnails_differ(const cv::Mat& a, const cv::Mat& b);

[[nodiscard]] bool look_alike(const Reading& a, const Reading& b);
[[nodiscard]] bool look_alike(const RefereeStatus& a, const RefereeStatus& b);

}  // namespace molus
