#pragma once

#include <deque>

#include "vision/frame.h"

namespace molus {

/// Finds the bands that roll through the picture when a camera's exposure does not suit the lamp's mains frequency.
/// A striped cloth stands still, so they are sought in what has changed since an earlier picture.
class BandingMeter {
public:
    /// Takes 8-bit BGR pictures of any small size, in order.
    void add(const cv::Mat& thumbnail, Seconds time);
    [[nodiscard]] bool sees_bands() const { return sees_bands_; }

private:
    struct Sample {
        Seconds time{};
        cv::Mat1f log_rows;  ///< The logarithm of each row's brightness, in a few upright strips.
        bool banded = false;
    };

    std::deque<Sample> samples_;
    bool sees_bands_ = false;
};

}  // namespace molus
