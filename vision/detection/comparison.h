#pragma once

#include <opencv2/core/mat.hpp>

namespace molus {

/// A frame beside its two references. All are 8-bit BGR of one size, and registered to each other.
struct Comparison {
    /// A single picture is its own reference, so the nets judge it by appearance alone.
    explicit Comparison(const cv::Mat& picture) : frame(picture), bare(picture), settled(picture) {}
    Comparison(cv::Mat now, cv::Mat without_stones, cv::Mat before)
        : frame(std::move(now)), bare(std::move(without_stones)), settled(std::move(before)) {}

    [[nodiscard]] bool has_no_reference() const { return frame.data == bare.data; }

    cv::Mat frame;
    cv::Mat bare;
    cv::Mat settled;
};

}  // namespace molus
