#pragma once

#include <string>
#include <vector>

#include "vision/reading.h"

namespace molus {

/// A copy of the picture with the reading drawn on it: cover, grid, stones, colours and cells.
[[nodiscard]] cv::Mat with_overlay(const cv::Mat& picture, const Reading& reading);

/// Writes one line of plain ASCII along the bottom.
void add_caption(cv::Mat& picture, const std::string& caption);

struct StagePicture {
    std::string name;
    cv::Mat picture;
};

/// What each stage of a scan made of the picture, in order.
[[nodiscard]] std::vector<StagePicture> stage_pictures(const cv::Mat& picture, const Detection& detection,
                                                       const Reading& reading);

}  // namespace molus
