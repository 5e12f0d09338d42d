#include "vision/detection/shrinking.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace molus {
namespace {

// A thumbnail fits in these. The cost per frame grows with them, and much smaller ones lose the stones.
constexpr double thumbnail_length = 224;
constexpr double thumbnail_width = 128;

using Taps = std::array<int, 4>;

/// The pixels that are averaged for each one of a shorter side, evenly spread, as multiples of `step`.
std::vector<Taps> taps_between(int from, int to, int step) {
    std::vector<Taps> taps(to);
    for (int index = 0; index < 4 * to; ++index) {
        taps[index / 4][index % 4] = (2 * index + 1) * from / (8 * to) * step;
    }
    return taps;
}

}  // namespace

// Sixteen samples to a pixel reduce the noise at a small share of the cost of averaging them all. Rows are summed
// first, as that vectorises. `cv::resize` begins with the columns, which takes several times as long in WebAssembly.
cv::Mat3b make_thumbnail(const cv::Mat& picture) {
    CV_Assert(picture.type() == CV_8UC3 && !picture.empty());
    const double zoom = std::min(thumbnail_length / std::max(picture.cols, picture.rows),
                                 thumbnail_width / std::min(picture.cols, picture.rows));
    cv::Mat3b thumbnail(std::max(8, cvRound(picture.rows * zoom)), std::max(8, cvRound(picture.cols * zoom)));
    const std::vector<Taps> columns = taps_between(picture.cols, thumbnail.cols, 3);
    const int length = 3 * picture.cols;
    std::vector<std::uint16_t> row_sums(length);
    std::uint16_t* const sums = row_sums.data();
    std::uint8_t* level = thumbnail.data;
    for (const Taps& rows : taps_between(picture.rows, thumbnail.rows, 1)) {
        const std::array from{picture.ptr(rows[0]), picture.ptr(rows[1]), picture.ptr(rows[2]), picture.ptr(rows[3])};
        for (int i = 0; i < length; ++i) {
            sums[i] = from[0][i] + from[1][i] + from[2][i] + from[3][i];
        }
        for (const Taps at : columns) {
            for (const std::uint16_t* channel = sums; channel < sums + 3; ++channel) {
                *level++ = (channel[at[0]] + channel[at[1]] + channel[at[2]] + channel[at[3]] + 8) / 16;
            }
        }
    }
    return thumbnail;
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

}  // namespace molus
