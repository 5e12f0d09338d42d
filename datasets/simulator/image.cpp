#include "datasets/simulator/image.h"

#include <opencv2/imgproc.hpp>

namespace molus::simulator {

cv::Mat1f noise(Random& random, cv::Size size, cv::Size2f blob, int octaves) {
    // Octaves are summed from coarse to fine, so that only the last enlargement is to the full size.
    cv::RNG values(random.bits());
    cv::Mat1f sum;
    float strength = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        const auto count = [](int pixels, float each) {
            return static_cast<int>(static_cast<float>(pixels) / std::max(each, 1.F)) + 2;
        };
        cv::Mat1f layer(count(size.height, blob.height), count(size.width, blob.width));
        values.fill(layer, cv::RNG::UNIFORM, -strength, strength);
        if (!sum.empty()) {
            cv::resize(sum, sum, layer.size(), 0, 0, cv::INTER_CUBIC);
            layer += sum;
        }
        sum = layer;
        blob = blob * 0.47F;
        strength *= 0.55F;
    }
    cv::resize(sum, sum, size, 0, 0, cv::INTER_CUBIC);
    return sum;
}

Image linear(const cv::Mat& picture) {
    static const cv::Mat1f levels = [] {
        cv::Mat1f table(1, 256);
        for (int level = 0; level < 256; ++level) {
            table(level) = std::pow(static_cast<float>(level) / 255, 2.2F);
        }
        return table;
    }();
    cv::Mat ordered;
    cv::cvtColor(picture, ordered, cv::COLOR_BGR2RGB);
    cv::Mat image;
    cv::LUT(ordered, levels, image);
    return image;
}

Rgb mean(const Image& image) {
    const cv::Scalar sum = cv::mean(image);
    return {static_cast<float>(sum[0]), static_cast<float>(sum[1]), static_cast<float>(sum[2])};
}

}  // namespace molus::simulator
