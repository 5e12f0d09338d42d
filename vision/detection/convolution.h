#pragma once

#include <opencv2/dnn/all_layers.hpp>
#include <opencv2/dnn/shape_utils.hpp>
#include <string_view>

namespace molus {

/// Its own name is in another namespace from OpenCV 5 on.
using BlobShape = decltype(cv::dnn::shape(cv::Mat()));

/// Only OpenCV's classic engine takes layers of ours.
[[nodiscard]] cv::dnn::Net read_onnx(std::string_view bytes);

/// A convolution layer for OpenCV's dnn. The stock one spends most of its time copying when channels are few.
/// This one has square kernels, even strides and padding, a bias, and a batch of one: all that our nets use.
class DirectConvolution : public cv::dnn::Layer {
public:
    /// Throws cv::Exception for what it does not implement, as does running it on a larger batch.
    explicit DirectConvolution(const cv::dnn::LayerParams& params);

    [[nodiscard]] static bool implements(const cv::dnn::LayerParams& params);
    /// Has every net that is loaded from now on use this layer where it can, and the stock one elsewhere.
    static void install();

    bool getMemoryShapes(const std::vector<BlobShape>& given, int required_outputs, std::vector<BlobShape>& made,
                         std::vector<BlobShape>& internals) const override;
    bool setActivation(const cv::Ptr<cv::dnn::ActivationLayer>& layer) override;
    void forward(cv::InputArrayOfArrays given, cv::OutputArrayOfArrays made,
                 cv::OutputArrayOfArrays internals) override;

private:
    int side_;
    int stride_;
    int padding_;
    int filters_;
    bool rectified_ = false;
    cv::Mat1f weights_;  ///< A row for each group of filters: its biases, then its weights tap by tap.
};

}  // namespace molus
