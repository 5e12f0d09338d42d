#include "vision/detection/convolution.h"

#include <algorithm>
#include <limits>
#include <opencv2/core.hpp>

namespace molus {
namespace {

constexpr int filter_group = 16;
constexpr int largest_place_group = 10;

// A group of filters at a group of places fills most of the vector registers.
struct ShortVectors {
    using Lanes = float __attribute__((vector_size(16), aligned(4), may_alias));
    static constexpr int parts = 4;
    static constexpr int places = 2;
};

/// The input is padded planes; a tap or a place is an offset into them.
struct ConvolutionJob {
    const float* input;
    const std::vector<int>& taps;
    const std::vector<int>& places;  ///< Filled up to whole groups.
    const cv::Mat1f& weights;
    float floor;
    cv::Mat1f output;  ///< A row for each filter.
};

template <class Vectors>
[[gnu::always_inline]] inline void convolve_group(ConvolutionJob& job, int first_place, int group) {
    using Lanes = typename Vectors::Lanes;
    const auto* weight = reinterpret_cast<const Lanes*>(job.weights[group]);
    Lanes sums[Vectors::places][Vectors::parts];
    const float* corners[Vectors::places];
    for (int place = 0; place < Vectors::places; ++place) {
        corners[place] = job.input + job.places[first_place + place];
        for (int part = 0; part < Vectors::parts; ++part) {
            sums[place][part] = weight[part];
        }
    }
    for (const int tap : job.taps) {
        weight += Vectors::parts;
        for (int place = 0; place < Vectors::places; ++place) {
            for (int part = 0; part < Vectors::parts; ++part) {
                sums[place][part] += weight[part] * corners[place][tap];
            }
        }
    }
    float results[Vectors::places][filter_group];
    const Lanes floor = Lanes{} + job.floor;
    for (int place = 0; place < Vectors::places; ++place) {
        for (int part = 0; part < Vectors::parts; ++part) {
            reinterpret_cast<Lanes*>(results[place])[part] = sums[place][part] > floor ? sums[place][part] : floor;
        }
    }
    const int filters = std::min(filter_group, job.output.rows - group * filter_group);
    const int places = std::min(Vectors::places, job.output.cols - first_place);
    for (int filter = 0; filter < filters; ++filter) {
        float* row = job.output[group * filter_group + filter] + first_place;
        for (int place = 0; place < places; ++place) {
            row[place] = results[place][filter];
        }
    }
}

template <class Vectors>
[[gnu::always_inline]] inline void convolve_all(ConvolutionJob& job) {
    // One group's weights stay in the cache over a stretch of places.
    constexpr int stretch = 12 * Vectors::places;
    for (int start = 0; start < job.output.cols; start += stretch) {
        for (int group = 0; group < job.weights.rows; ++group) {
            for (int place = start; place < std::min(start + stretch, job.output.cols); place += Vectors::places) {
                convolve_group<Vectors>(job, place, group);
            }
        }
    }
}

#ifdef __x86_64__
struct NarrowVectors {
    using Lanes = float __attribute__((vector_size(32), aligned(4), may_alias));
    static constexpr int parts = 2;
    static constexpr int places = 6;
};

struct WideVectors {
    using Lanes = float __attribute__((vector_size(64), aligned(4), may_alias));
    static constexpr int parts = 1;
    static constexpr int places = largest_place_group;
};

[[gnu::target("avx512f")]] void convolve_with_avx512(ConvolutionJob& job) {
    convolve_all<WideVectors>(job);
}
[[gnu::target("avx2,fma")]] void convolve_with_avx2(ConvolutionJob& job) {
    convolve_all<NarrowVectors>(job);
}
#endif

void convolve(ConvolutionJob job) {
#ifdef __x86_64__
    if (cv::checkHardwareSupport(CV_CPU_AVX_512F)) {
        return convolve_with_avx512(job);
    }
    if (cv::checkHardwareSupport(CV_CPU_AVX2) && cv::checkHardwareSupport(CV_CPU_FMA3)) {
        return convolve_with_avx2(job);
    }
#endif
    convolve_all<ShortVectors>(job);
}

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
    convolve({padded.data(), taps, places, weights_, rectified_ ? 0 : std::numeric_limits<float>::lowest(), rows});
}

}  // namespace molus
