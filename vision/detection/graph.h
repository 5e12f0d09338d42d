#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "vision/detection/convolution.h"

namespace molus {

/// Runs an ONNX file such as our training writes: of Conv, Relu after Conv, Resize to double, and Add.
/// OpenCV's dnn would do, but with its protobuf it is too large for the browser build.
class Graph {
public:
    /// Throws cv::Exception for anything else.
    explicit Graph(std::string_view onnx);

    /// Both are 1 × channels × height × width. The result lasts until the next call.
    [[nodiscard]] cv::Mat run(const cv::Mat& input);

private:
    /// A convolution, or else the sum of two sources, or else one source doubled in size.
    struct Step {
        std::optional<Convolution> convolution;
        std::vector<std::size_t> sources;  ///< Among the values.
    };

    std::vector<Step> steps_;
    std::vector<cv::Mat> values_;  ///< The input, and then what each step makes.
};

}  // namespace molus
