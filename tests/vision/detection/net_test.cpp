#include "vision/detection/net.h"

#include <gtest/gtest.h>

#include <fstream>
#include <opencv2/core.hpp>
#include <sstream>

#include "vision/detection/convolution.h"

namespace molus {
namespace {

cv::Mat random_blob(const std::vector<int>& shape) {
    cv::Mat blob(shape, CV_32F);
    cv::randu(blob, -1, 1);
    return blob;
}

void expect_the_stock_layers_answer(int side, int stride, int padding) {
    cv::dnn::LayerParams params;
    params.set("kernel_size", side);
    params.set("stride", stride);
    params.set("pad", padding);
    params.set("num_output", 21);
    params.blobs = {random_blob({21, 5, side, side}), random_blob({21, 1})};
    std::vector<cv::Mat> inputs{random_blob({1, 5, 13, 17})};
    const auto answer_of = [&](cv::dnn::Layer& layer) {
        std::vector<BlobShape> shapes;
        std::vector<BlobShape> internal_shapes;
        layer.getMemoryShapes({BlobShape{1, 5, 13, 17}}, 1, shapes, internal_shapes);
        std::vector<cv::Mat> outputs{cv::Mat(shapes[0], CV_32F)};
        std::vector<cv::Mat> internals;
        layer.finalize(cv::_InputArray(inputs), cv::_OutputArray(outputs));
        layer.forward(inputs, outputs, internals);
        return outputs[0];
    };
    DirectConvolution direct(params);
    EXPECT_LT(cv::norm(answer_of(direct), answer_of(*cv::dnn::ConvolutionLayer::create(params)), cv::NORM_INF), 1e-4);
}

TEST(DirectConvolution, GivesWhatOpenCVsOwnLayerGivesWithAndWithoutWideVectors) {
    for (const bool optimised : {false, true}) {
        cv::setUseOptimized(optimised);
        expect_the_stock_layers_answer(3, 1, 1);
        expect_the_stock_layers_answer(3, 2, 1);
        expect_the_stock_layers_answer(3, 1, 0);
        expect_the_stock_layers_answer(1, 1, 0);
    }
}

TEST(DirectConvolution, RefusesWhatItDoesNotImplement) {
    cv::dnn::LayerParams plain;
    plain.blobs = {random_blob({4, 2, 3, 3}), random_blob({4, 1})};
    std::vector<BlobShape> shapes;
    EXPECT_NO_THROW(DirectConvolution(plain).getMemoryShapes({BlobShape{1, 2, 8, 8}}, 1, shapes, shapes));
    EXPECT_THROW(DirectConvolution(plain).getMemoryShapes({BlobShape{2, 2, 8, 8}}, 1, shapes, shapes), cv::Exception);

    std::vector<cv::dnn::LayerParams> others(6, plain);
    others[0].set("group", 2);
    others[1].set("dilation", 2);
    others[2].set("stride", cv::dnn::DictValue::arrayInt(std::array{1, 2}.data(), 2));
    others[3].set("pad", cv::dnn::DictValue::arrayInt(std::array{0, 0, 1, 1}.data(), 4));
    others[4].blobs.pop_back();
    others[5].blobs[0] = random_blob({4, 2, 1, 3});
    for (const cv::dnn::LayerParams& other : others) {
        EXPECT_THROW(DirectConvolution{other}, cv::Exception);
    }
}

TEST(Net, TilesJoinWithoutSeams) {
    std::ostringstream onnx;
    onnx << std::ifstream(MOLUS_SOURCE_DIR "/datasets/model/finder.onnx", std::ios::binary).rdbuf();
    Net net(onnx.str());
    cv::Mat3b picture(576, 576);
    cv::randu(picture, 0, 255);
    const cv::Mat1f tiled = net.run_tiled(picture, 64)[0];
    const cv::Mat1f whole = net.run(picture)[0];
    ASSERT_EQ(tiled.size(), whole.size());
    EXPECT_LT(cv::norm(tiled, whole, cv::NORM_INF), 1e-3);
}

}  // namespace
}  // namespace molus
