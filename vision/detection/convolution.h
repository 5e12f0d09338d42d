#pragma once

#include <opencv2/dnn/all_layers.hpp>

namespace molus {

/// A convolution layer for OpenCV's dnn. The stock one spends most of its time copying when channels are few.
/// This one has square kernels, even strides and padding, a bias, and a batch of one: all that our nets use.
class DirectConvolution : public cv::dnn::Layer {
public:
    /// Throws cv::Exception for what it does not implement, as does running it on a larger batch.
    explicit DirectConvolution(const cv::dnn::LayerParams& params);

    [[nodiscard]] static bool implements(const cv::dnn::LayerParams& params);
    /// Has every net that is loaded from now on use this layer where it can, and the stock one elsewhere.
    static void install();

    bool getMemoryShapes(const std::vector<cv::dnn::MatShape>& inputs, int required_outputs,
                         std::vector<cv::dnn::MatShape>& outputs,
                         std::vector<cv::dnn::MatShape>& internals) const override;
    bool setActivation(const cv::Ptr<cv::dnn::ActivationLayer>& layer) override;
    void forward(cv::InputArrayOfArrays inputs, cv::OutputArrayOfArrays outputs,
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
