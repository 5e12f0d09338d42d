#include "vision/detection/net.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>
#include <span>

namespace molus {
namespace {

constexpr int largest_tile = 512;  // Pixels. Larger tiles overlap less, and take more memory.

int rounded_up(int value, int step) {
    return (value + step - 1) / step * step;
}

/// How one side of a picture is cut. All tiles are alike, since a net reallocates when the input's size changes.
struct Tiling {
    Tiling(int extent, int overlap, int stride) {
        count = extent <= largest_tile ? 1 : (extent - 2 * overlap - 1) / (largest_tile - 2 * overlap) + 1;
        length = rounded_up((extent - 2 * overlap + count - 1) / count + 2 * overlap, stride);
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

std::vector<cv::Mat1f> Net::run(const std::vector<cv::Mat>& pictures) {
    static const cv::Mat1f logarithms = input_levels();
    const int area = pictures[0].size().area();
    input_.create(std::vector{1, 3 * static_cast<int>(pictures.size()), pictures[0].rows, pictures[0].cols}, CV_32F);
    const float* const frame = input_.ptr<float>();
    for (int index = 0; index < std::ssize(pictures); ++index) {
        auto* const planes = input_.ptr<float>(0, 3 * index);
        for (int y = 0, at = 0; y < pictures[0].rows; ++y) {
            for (const cv::Vec3b& pixel : std::span(pictures[index].ptr<cv::Vec3b>(y), pictures[0].cols)) {
                for (int channel = 0; channel < 3; ++channel) {
                    const float level = logarithms[0][pixel[channel]];
                    planes[channel * area + at] = index == 0 ? level : frame[channel * area + at] - level;
                }
                ++at;
            }
        }
    }
    cv::Mat output = graph_.run(input_);
    std::vector<cv::Mat1f> channels;
    channels.reserve(output.size[1]);
    for (int channel = 0; channel < output.size[1]; ++channel) {
        channels.emplace_back(output.size[2], output.size[3], output.ptr<float>(0, channel));
    }
    return channels;
}

std::vector<cv::Mat1f> Net::run_tiled(const std::vector<cv::Mat>& pictures, int margin) {
    const cv::Mat& picture = pictures[0];
    const Tiling across(picture.cols, margin, stride_);
    const Tiling down(picture.rows, margin, stride_);
    std::vector<cv::Mat> padded(pictures.size());
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        cv::copyMakeBorder(pictures[index], padded[index], 0, down.padded() - picture.rows, 0,
                           across.padded() - picture.cols, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    }
    std::vector<cv::Mat1f> whole;
    for (int row = 0; row < down.count; ++row) {
        for (int column = 0; column < across.count; ++column) {
            const cv::Rect tile(column * across.step, row * down.step, across.length, down.length);
            std::vector<cv::Mat> tiles(padded.size());
            std::ranges::transform(padded, tiles.begin(), [&](const cv::Mat& each) { return each(tile); });
            const std::vector<cv::Mat1f> channels = run(tiles);
            // A tile's far margins are overwritten by the tiles after it.
            const cv::Rect kept(cv::Point(column > 0 ? margin : 0, row > 0 ? margin : 0) / cell,
                                cv::Point(tile.size() / cell));
            whole.resize(channels.size());
            for (std::size_t i = 0; i < channels.size(); ++i) {
                whole[i].create(padded[0].size() / cell);
                channels[i](kept).copyTo(whole[i](kept + tile.tl() / cell));
            }
        }
    }
    for (cv::Mat1f& channel : whole) {
        channel = channel({0, 0, rounded_up(picture.cols, cell) / cell, rounded_up(picture.rows, cell) / cell});
    }
    return whole;
}

}  // namespace molus
