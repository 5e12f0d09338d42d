#include "vision/sources/stillness.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace molus {

cv::Mat thumbnail_of(const cv::Mat& picture) {
    // Averaging sixteen samples costs a fraction of averaging every pixel.
    const cv::Size size(96, std::max(1, 96 * picture.rows / picture.cols));
    cv::Mat sampled;
    cv::resize(picture, sampled, size * 4, 0, 0, cv::INTER_NEAREST);
    cv::Mat thumbnail;
    cv::resize(sampled, thumbnail, size, 0, 0, cv::INTER_AREA);
    return thumbnail;
}

bool thumbnails_differ(const cv::Mat& a, const cv::Mat& b) {
    constexpr double noise_and_flicker = 16;  // Grey levels.
    return a.size() != b.size() || (!a.empty() && cv::norm(a, b, cv::NORM_INF) > noise_and_flicker);
}

Seconds Stillness::after(const Frame& frame) {
    if (cv::Mat thumbnail = thumbnail_of(frame.picture); thumbnails_differ(thumbnail, at_last_change_)) {
        at_last_change_ = std::move(thumbnail);
        last_change_ = frame.time;
    }
    return frame.time - last_change_;
}

}  // namespace molus
