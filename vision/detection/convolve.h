// The innermost loops of a convolution, for vectors of any width.
#pragma once

#include <algorithm>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace molus {

inline constexpr int filter_group = 16;
inline constexpr int largest_place_group = 10;

/// The input is padded planes; a tap or a place is an offset into them.
struct ConvolutionJob {
    const float* input;
    const std::vector<int>& taps;
    const std::vector<int>& places;  ///< Filled up to whole groups.
    const cv::Mat1f& weights;
    float floor;
    cv::Mat1f output;  ///< A row for each filter.
};

/// Dispatches to the widest SIMD that the processor has.
void convolve(ConvolutionJob job);

/// A group of filters at a group of places fills most of the vector registers.
struct ShortVectors {
    using Lanes = float __attribute__((vector_size(16), aligned(4), may_alias));
    static constexpr int parts = 4;
    static constexpr int places = 2;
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
                if constexpr (requires { &Vectors::multiply_add; }) {
                    sums[place][part] = Vectors::multiply_add(weight[part], corners[place][tap], sums[place][part]);
                } else {
                    sums[place][part] += weight[part] * corners[place][tap];
                }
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

}  // namespace molus
