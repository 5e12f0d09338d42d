#pragma once

#include "vision/frame.h"

// Tells a change in the picture from a camera's noise.

namespace molus {

/// So small that noise averages out, while a stone still fills a pixel.
[[nodiscard]] cv::Mat thumbnail_of(const cv::Mat& picture);
[[nodiscard]] bool thumbnails_differ(const cv::Mat& a, const cv::Mat& b);

class Stillness {
public:
    /// For how long nothing has changed, up to this frame.
    Seconds after(const Frame& frame);

private:
    cv::Mat at_last_change_;
    Seconds last_change_{};
};

}  // namespace molus
