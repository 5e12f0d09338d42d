// Times each net on one core in OpenCV's dnn and in our graph. It fails unless ours is 1.5 times as fast.
//
//     cmake --build build --target convolution_benchmark && build/tests/convolution_benchmark

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <functional>
#include <limits>
#include <opencv2/dnn.hpp>
#include <sstream>

#include "vision/detection/graph.h"

namespace {

/// The least of several runs, as the one least disturbed by other work.
double milliseconds_for(const std::function<void()>& work) {
    double least = std::numeric_limits<double>::infinity();
    for (int run = 0; run < 40; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

}  // namespace

int main() {
    cv::setNumThreads(1);
    double all_stock = 0;
    double all_ours = 0;
    for (const auto& [name, channels, side] :
         {std::tuple{"finder", 6, 384}, {"examiner", 9, 40}, {"segmenter", 6, 192}}) {
        const std::string file = fmt::format("{}/datasets/model/{}.onnx", MOLUS_SOURCE_DIR, name);
        cv::Mat input(std::vector{1, channels, side, side}, CV_32F);
        cv::randu(input, -1, 1);
        cv::dnn::Net net = cv::dnn::readNetFromONNX(file);
        const double stock = milliseconds_for([&] {
            net.setInput(input);
            net.forward();
        });
        std::ostringstream onnx;
        onnx << std::ifstream(file, std::ios::binary).rdbuf();
        molus::Graph graph(onnx.str());
        const double ours = milliseconds_for([&] { std::ignore = graph.run(input); });
        fmt::print("{:<9} at {:>3} pixels: {:6.2f} ms with OpenCV's, {:6.2f} ms with ours, {:.1f} times as fast\n",
                   name, side, stock, ours, stock / ours);
        all_stock += stock;
        all_ours += ours;
    }
    return all_stock >= 1.5 * all_ours ? 0 : 1;
}
