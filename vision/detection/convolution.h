#pragma once

#include <opencv2/core/mat.hpp>

namespace molus {

/// A convolution with square kernels, even strides and padding, a bias, and a batch of one: all that our nets use.
/// OpenCV's own spends most of its time copying when channels are few.
class Convolution {
public:
    /// `kernels` is filters × channels × side × side.
    Convolution(const cv::Mat& kernels, const cv::Mat& biases, int stride, int padding);

    /// Applies a ReLU to the output from now on.
    void fuse_relu() { relu_ = true; }
    /// Both are 1 × channels × height × width.
    void run(const cv::Mat& input, cv::Mat& output) const;

private:
    int side_;
    int stride_;
    int padding_;
    int filters_;
    bool relu_ = false;
    cv::Mat1f weights_;  ///< A row for each group of filters: its biases, then its weights tap by tap.
};

}  // namespace molus
