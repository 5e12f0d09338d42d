// Times each net on one core with OpenCV's convolution and with ours. Ours is worth keeping only while it is 1.5 times
// as fast, so this fails if it is not.
//
//     cmake --build build --target convolution_benchmark && build/tests/convolution_benchmark

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <limits>
#include <opencv2/dnn.hpp>

#include "vision/detection/convolution.h"

namespace {

/// The least of several runs, as the one least disturbed by other work.
double milliseconds_for(const std::string& name, int side) {
    cv::dnn::Net net = cv::dnn::readNetFromONNX(MOLUS_SOURCE_DIR "/datasets/model/" + name + ".onnx");
    cv::Mat input(std::vector{1, 3, side, side}, CV_32F);
    cv::randu(input, -1, 1);
    double least = std::numeric_limits<double>::infinity();
    for (int run = 0; run < 40; ++run) {
        const std::clock_t start = std::clock();
        net.setInput(input);
        net.forward();
        least = std::min(least, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

}  // namespace

int main() {
    struct Timing {
        std::string net;
        int side = 0;
        double stock = 0;
    };
    std::vector<Timing> timings{{"finder", 384}, {"examiner", 40}, {"hands", 256}};
    cv::setNumThreads(1);
    for (Timing& timing : timings) {
        timing.stock = milliseconds_for(timing.net, timing.side);
    }
    molus::DirectConvolution::install();
    double all_stock = 0;
    double all_ours = 0;
    for (const auto& [net, side, stock] : timings) {
        const double ours = milliseconds_for(net, side);
        fmt::print("{:<9} at {:>3} pixels: {:6.2f} ms with OpenCV's, {:6.2f} ms with ours, {:.1f} times as fast\n", net,
                   side, stock, ours, stock / ours);
        all_stock += stock;
        all_ours += ours;
    }
    return all_stock >= 1.5 * all_ours ? 0 : 1;
}
