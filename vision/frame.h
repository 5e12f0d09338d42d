#pragma once

#include <chrono>
#include <opencv2/core/mat.hpp>

namespace molus {

using Seconds = std::chrono::duration<double>;

/// The referee gains nothing from frames that come closer together than this, so a source need not convert them.
inline constexpr Seconds frame_interval{0.09};

struct Frame {
    /// Upright 8-bit BGR. Its pixels are never written again, so it may be kept without a copy.
    cv::Mat picture;
    /// By the source's own clock; it never runs backwards.
    Seconds time{};
};

}  // namespace molus
