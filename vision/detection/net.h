#pragma once

#include <opencv2/core/mat.hpp>
#include <string_view>
#include <vector>

#include "vision/detection/graph.h"

namespace molus {

/// One of the trained nets.
class Net {
public:
    /// The sides of its input must be multiples of `stride`.
    Net(std::string_view onnx, int stride) : graph_(onnx), stride_(stride) {}
    Net(const Net&) = delete;
    Net& operator=(const Net&) = delete;

    /// The output's channels for an 8-bit BGR frame, followed by its references. They last until the next call.
    [[nodiscard]] std::vector<cv::Mat1f> run(const std::vector<cv::Mat>& pictures);

    /// The same for a net that answers for each 4 by 4 cell, and a picture of any size.
    /// A large one is read in tiles that overlap by `margin`, which bounds the memory needed.
    [[nodiscard]] std::vector<cv::Mat1f> run_tiled(const std::vector<cv::Mat>& pictures, int margin);

    static constexpr int cell = 4;

private:
    Graph graph_;
    int stride_;
    cv::Mat input_;
};

}  // namespace molus
