#include "vision/detection/net.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "vision/detection/graph.h"

namespace molus {
namespace {

constexpr int largest_tile = 512;    // Pixels. Larger tiles overlap less, and take more memory.
constexpr int coarsest_stride = 32;  // Pixels. A tile's side must be a multiple of it.

int rounded_up(int value, int step) {
    return (value + step - 1) / step * step;
}

/// How one side of a picture is cut. All tiles are alike, since a net reallocates when the input's size changes.
struct Tiling {
    Tiling(int extent, int overlap) {
        count = extent <= largest_tile ? 1 : (extent - 2 * overlap - 1) / (largest_tile - 2 * overlap) + 1;
        length = rounded_up((extent - 2 * overlap + count - 1) / count + 2 * overlap, coarsest_stride);
        step = length - 2 * overlap;
    }

    [[nodiscard]] int padded() const { return length + (count - 1) * step; }

    int count;
    int length;
    int step;
};

/// As in training. In logarithms, a change of light only adds a constant.
cv::Mat1f input_levels() {
    cv::Mat1f table(1, 256);
    for (int level = 0; level < table.cols; ++level) {
        table(level) = (std::log(static_cast<float>(level) + 24) - 4.8F) * 2.2F;
    }
    return table;
}

}  // namespace

struct Net::Layers {
    Graph graph;
    cv::Mat input;
};

Net::Net(std::string_view onnx) : layers_(std::make_unique<Layers>(Layers{Graph(onnx)})) {}

Net::~Net() = default;

std::vector<cv::Mat1f> Net::run(const cv::Mat& picture) {
    static const cv::Mat1f logarithms = input_levels();
    layers_->input.create(std::vector{1, 3, picture.rows, picture.cols}, CV_32F);
    std::vector<cv::Mat> levels;
    cv::split(picture, levels);
    for (int channel = 0; channel < 3; ++channel) {
        cv::Mat plane(picture.size(), CV_32F, layers_->input.ptr(0, channel));
        cv::LUT(levels[channel], logarithms, plane);
    }
    cv::Mat output = layers_->graph.run(layers_->input);
    std::vector<cv::Mat1f> channels;
    channels.reserve(output.size[1]);
    for (int channel = 0; channel < output.size[1]; ++channel) {
        channels.emplace_back(output.size[2], output.size[3], output.ptr<float>(0, channel));
    }
    return channels;
}

std::vector<cv::Mat1f> Net::run_tiled(const cv::Mat& picture, int margin) {
    const Tiling across(picture.cols, margin);
    const Tiling down(picture.rows, margin);
    cv::Mat padded;
    cv::copyMakeBorder(picture, padded, 0, down.padded() - picture.rows, 0, across.padded() - picture.cols,
                       cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    std::vector<cv::Mat1f> whole;
    for (int row = 0; row < down.count; ++row) {
        for (int column = 0; column < across.count; ++column) {
            const cv::Rect tile(column * across.step, row * down.step, across.length, down.length);
            const std::vector<cv::Mat1f> channels = run(padded(tile));
            // A tile's far margins are overwritten by the tiles after it.
            const cv::Rect kept(cv::Point(column > 0 ? margin : 0, row > 0 ? margin : 0) / cell,
                                cv::Point(tile.size() / cell));
            whole.resize(channels.size());
            for (std::size_t i = 0; i < channels.size(); ++i) {
                whole[i].create(padded.size() / cell);
                channels[i](kept).copyTo(whole[i](kept + tile.tl() / cell));
            }
        }
    }
    for (cv::Mat1f& channel : whole) {
        channel = channel({0, 0, rounded_up(picture.cols, cell) / cell, rounded_up(picture.rows, cell) / cell});
    }
    return whole;
}

cv::Mat rescaled(const cv::Mat& picture, float zoom) {
    const cv::Size size(std::max(cvRound(static_cast<float>(picture.cols) * zoom), 1),
                        std::max(cvRound(static_cast<float>(picture.rows) * zoom), 1));
    cv::Mat result = picture;
    while (result.cols >= 2 * size.width && result.rows >= 2 * size.height) {
        cv::resize(result, result, result.size() / 2, 0, 0, cv::INTER_LINEAR);
    }
    if (result.size() != size) {
        cv::resize(result, result, size, 0, 0, cv::INTER_LINEAR);
    }
    return result;
}

float odds_of(float logit) {
    return 1 / (1 + std::exp(-logit));
}

}  // namespace molus
