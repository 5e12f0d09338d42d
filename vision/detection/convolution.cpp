#include "vision/detection/convolution.h"

#include <algorithm>
#include <limits>
#include <opencv2/core.hpp>

#include "vision/detection/convolve.h"

namespace molus {
namespace {

/// `steps` are the distances between neighbours along each of three axes, outermost first.
std::vector<int> offsets_of(cv::Vec3i counts, cv::Vec3i steps) {
    std::vector<int> offsets(static_cast<std::size_t>(counts[0]) * counts[1] * counts[2]);
    auto next = offsets.begin();
    for (int i = 0; i < counts[0]; ++i) {
        for (int j = 0; j < counts[1]; ++j) {
            for (int k = 0; k < counts[2]; ++k) {
                *next++ = i * steps[0] + j * steps[1] + k * steps[2];
            }
        }
    }
    return offsets;
}

}  // namespace

Convolution::Convolution(const cv::Mat& kernels, const cv::Mat& biases, int stride, int padding)
    : side_(kernels.size[2]), stride_(stride), padding_(padding), filters_(kernels.size[0]) {
    const int taps = static_cast<int>(kernels.total()) / filters_;
    weights_ = cv::Mat1f::zeros((filters_ + filter_group - 1) / filter_group, (taps + 1) * filter_group);
    for (int filter = 0; filter < filters_; ++filter) {
        float* column = weights_[filter / filter_group] + filter % filter_group;
        column[0] = biases.ptr<float>()[filter];
        for (int tap = 0; tap < taps; ++tap) {
            column[(tap + 1) * filter_group] = kernels.ptr<float>(filter)[tap];
        }
    }
}

void Convolution::run(const cv::Mat& input, cv::Mat& output) const {
    const int channels = input.size[1];
    const int height = input.size[2] + 2 * padding_;
    const int width = input.size[3] + 2 * padding_;
    CV_Assert((channels * side_ * side_ + 1) * filter_group == weights_.cols && std::min(height, width) >= side_);
    output.create(std::vector{1, filters_, (height - side_) / stride_ + 1, (width - side_) / stride_ + 1}, CV_32F);
    thread_local std::vector<float> padded;
    padded.assign(static_cast<std::size_t>(channels) * height * width, 0);
    for (int channel = 0; channel < channels; ++channel) {
        for (int y = 0; y < input.size[2]; ++y) {
            std::copy_n(input.ptr<float>(0, channel, y), input.size[3],
                        &padded[(channel * height + y + padding_) * width + padding_]);
        }
    }
    const std::vector<int> taps = offsets_of({channels, side_, side_}, {height * width, width, 1});
    std::vector<int> places = offsets_of({1, output.size[2], output.size[3]}, {0, stride_ * width, stride_});
    const cv::Mat1f rows(filters_, static_cast<int>(places.size()), output.ptr<float>());
    places.resize(places.size() + largest_place_group - 1);
    convolve({padded.data(), taps, places, weights_, relu_ ? 0 : std::numeric_limits<float>::lowest(), rows});
}

}  // namespace molus
