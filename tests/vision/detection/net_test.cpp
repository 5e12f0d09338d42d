#include "vision/detection/net.h"

#include <gtest/gtest.h>

#include <cstring>
#include <fstream>
#include <opencv2/dnn.hpp>
#include <sstream>

#include "vision/detection/graph.h"

namespace molus {
namespace {

cv::Mat random_blob(const std::vector<int>& shape) {
    cv::Mat blob(shape, CV_32F);
    cv::randu(blob, -1, 1);
    return blob;
}

std::string model(const std::string& name) {
    std::ostringstream onnx;
    onnx << std::ifstream(MOLUS_SOURCE_DIR "/datasets/model/" + name + ".onnx", std::ios::binary).rdbuf();
    return onnx.str();
}

TEST(Graph, GivesWhatOpenCVsDnnGivesWithAndWithoutWideVectors) {
    for (const auto& [name, channels, height, width] :
         {std::tuple{"finder", 6, 64, 96}, {"examiner", 9, 40, 40}, {"segmenter", 6, 96, 64}}) {
        const std::string onnx = model(name);
        const cv::Mat input = random_blob({1, channels, height, width});
        cv::dnn::Net stock = cv::dnn::readNetFromONNX(onnx.data(), onnx.size());
        stock.setInput(input);
        const cv::Mat expected = stock.forward();
        for (const bool optimised : {false, true}) {
            cv::setUseOptimized(optimised);
            EXPECT_LT(cv::norm(Graph(onnx).run(input), expected, cv::NORM_INF), 1e-3) << name;
        }
    }
}

TEST(Graph, RefusesWhatItDoesNotImplement) {
    const std::string onnx = model("finder");
    for (const auto& [known, other] : {std::pair{"Relu", "Tanh"}, {"strides", "spacing"}, {"floor", "ceil_"}}) {
        EXPECT_THROW(Graph(std::string(onnx).replace(onnx.find(known), std::strlen(known), other)), cv::Exception)
            << other;
    }
    EXPECT_THROW(Graph(onnx.substr(0, onnx.size() / 2)), cv::Exception);
    EXPECT_THROW(std::ignore = Graph(onnx).run(random_blob({1, 2, 32, 32})), cv::Exception);
}

TEST(Net, TilesJoinWithoutSeams) {
    Net net(model("finder"), 8);
    cv::Mat3b picture(576, 576);
    cv::randu(picture, 0, 255);
    const cv::Mat1f tiled = net.run_tiled({picture, picture}, 64)[0];
    const cv::Mat1f whole = net.run({picture, picture})[0];
    ASSERT_EQ(tiled.size(), whole.size());
    EXPECT_LT(cv::norm(tiled, whole, cv::NORM_INF), 1e-3);
}

}  // namespace
}  // namespace molus
