#pragma once

#include <algorithm>
#include <chrono>
#include <opencv2/core/mat.hpp>

namespace molus {

using Seconds = std::chrono::duration<double>;

/// The referee gains nothing from frames that come closer together than this, so a source need not convert them.
inline constexpr Seconds frame_interval{0.09};

/// The least time until the next frame to convert, of a source whose frames come `step` apart. It is the last one that
/// comes in time for the quickest hand.
[[nodiscard]] inline Seconds pause_at(Seconds step) {
    constexpr Seconds longest_interval{0.14};
    return std::max(frame_interval, longest_interval - step);
}

struct Frame {
    /// Upright 8-bit BGR. Its pixels are never written again, so it may be kept without a copy.
    cv::Mat picture;
    /// By the source's own clock; it never runs backwards.
    Seconds time{};
};

}  // namespace molus
