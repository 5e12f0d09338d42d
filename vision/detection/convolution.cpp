#include "vision/detection/convolution.h"

#include <algorithm>
#include <limits>
#include <opencv2/dnn/layer.hpp>

namespace molus {
namespace {

constexpr int filter_group = 16;
constexpr int largest_place_group = 10;

// A group of filters at a group of places fills most of the vector registers.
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
    convolve_all<NarrowVectors>(job);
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

/// A parameter's value if it is the same for every axis and side, `usual` if it is not given, and otherwise -1.
int even_value(const cv::dnn::LayerParams& params, const std::string& name, int usual) {
    if (params.has(name + "_h") || params.has(name + "_w") || params.has(name + "_t")) {
        return -1;
    }
    const cv::dnn::DictValue* values = params.ptr(name);
    for (int index = 1; values != nullptr && index < values->size(); ++index) {
        if (values->get<int>(index) != values->get<int>(0)) {
            return -1;
        }
    }
    return values != nullptr ? values->get<int>(0) : usual;
}

const cv::dnn::LayerParams& implemented(const cv::dnn::LayerParams& params) {
    if (!DirectConvolution::implements(params)) {
        CV_Error(
            cv::Error::StsNotImplemented,
            "DirectConvolution needs a square kernel, even strides and padding, a bias, and no groups or dilation");
    }
    return params;
}

}  // namespace

cv::dnn::Net read_onnx(std::string_view bytes) {
#if CV_VERSION_MAJOR >= 5
    return cv::dnn::readNetFromONNX(bytes.data(), bytes.size(), cv::dnn::ENGINE_CLASSIC);
#else
    return cv::dnn::readNetFromONNX(bytes.data(), bytes.size());
#endif
}

bool DirectConvolution::implements(const cv::dnn::LayerParams& params) {
    const std::vector<cv::Mat>& blobs = params.blobs;
    return blobs.size() == 2 && blobs[0].type() == CV_32F && blobs[0].dims == 4 &&
           blobs[0].size[2] == blobs[0].size[3] && even_value(params, "stride", 1) > 0 &&
           even_value(params, "pad", 0) >= 0 && !params.has("pad_mode") && even_value(params, "dilation", 1) == 1 &&
           even_value(params, "group", 1) == 1;
}

DirectConvolution::DirectConvolution(const cv::dnn::LayerParams& params)
    : Layer(implemented(params)),
      side_(blobs.at(0).size[2]),
      stride_(even_value(params, "stride", 1)),
      padding_(even_value(params, "pad", 0)),
      filters_(blobs.at(0).size[0]) {
    // OpenCV 4.10 casts any layer of the type "Convolution" to its own class, unchecked.
    type = "DirectConvolution";
    const int taps = static_cast<int>(blobs[0].total()) / filters_;
    weights_ = cv::Mat1f::zeros((filters_ + filter_group - 1) / filter_group, (taps + 1) * filter_group);
    for (int filter = 0; filter < filters_; ++filter) {
        float* column = weights_[filter / filter_group] + filter % filter_group;
        column[0] = blobs.at(1).ptr<float>()[filter];
        for (int tap = 0; tap < taps; ++tap) {
            column[(tap + 1) * filter_group] = blobs[0].ptr<float>(filter)[tap];
        }
    }
}

void DirectConvolution::install() {
    cv::dnn::LayerFactory::registerLayer("Convolution", [](cv::dnn::LayerParams& params) -> cv::Ptr<Layer> {
        if (!implements(params)) {
            return cv::dnn::ConvolutionLayer::create(params);
        }
        return cv::makePtr<DirectConvolution>(params);
    });
}

bool DirectConvolution::getMemoryShapes(const std::vector<BlobShape>& given, int /*required_outputs*/,
                                        std::vector<BlobShape>& made, std::vector<BlobShape>& /*internals*/) const {
    CV_CheckEQ(given[0][0], 1, "DirectConvolution takes one picture at a time");
    const auto extent = [&](int axis) { return (given[0][axis] + 2 * padding_ - side_) / stride_ + 1; };
    made.assign(1, BlobShape{1, filters_, extent(2), extent(3)});
    return false;
}

bool DirectConvolution::setActivation(const cv::Ptr<cv::dnn::ActivationLayer>& layer) {
    const auto relu = layer.dynamicCast<cv::dnn::ReLULayer>();
    rectified_ = relu && relu->negativeSlope == 0;
    return rectified_;
}

void DirectConvolution::forward(cv::InputArrayOfArrays given, cv::OutputArrayOfArrays made,
                                cv::OutputArrayOfArrays /*internals*/) {
    const cv::Mat input = given.getMat(0);
    cv::Mat output = made.getMat(0);
    const int channels = input.size[1];
    const int height = input.size[2] + 2 * padding_;
    const int width = input.size[3] + 2 * padding_;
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
