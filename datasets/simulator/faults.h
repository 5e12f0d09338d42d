#pragma once

#include "datasets/simulator/film.h"

namespace molus::simulator {

/// Spoils a film's pictures with its location's motion, fault and noise.
class FaultyCamera {
public:
    explicit FaultyCamera(const Location& location);

    /// A picture of its own. `time` is in seconds.
    [[nodiscard]] cv::Mat deliver(const cv::Mat& picture, float time);

private:
    [[nodiscard]] cv::Mat with_motion(const cv::Mat& picture, float time) const;
    [[nodiscard]] cv::Mat with_fault(const cv::Mat& picture, float time) const;

    Location location_;
    Random random_;
    float strength_;  ///< From 0.5 to 1.
    cv::Mat grain_;
};

}  // namespace molus::simulator
