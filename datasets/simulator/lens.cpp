#include "datasets/simulator/lens.h"

#include <opencv2/imgproc.hpp>
#include <vector>

namespace molus::simulator {
namespace {

constexpr int curve_steps = 16384;
constexpr float brightest = 4;

template <class Function>
std::vector<uchar> tabulate(Function level_of) {
    std::vector<uchar> curve(curve_steps);
    for (int step = 0; step < curve_steps; ++step) {
        curve[step] = cv::saturate_cast<uchar>(255 * level_of(brightest * static_cast<float>(step) / curve_steps));
    }
    return curve;
}

cv::Mat3b through_curve(const Image& image, Rgb gain, const std::vector<uchar>& curve) {
    const auto level = [&](float light) {
        return curve[std::clamp(static_cast<int>(light * (curve_steps / brightest)), 0, curve_steps - 1)];
    };
    cv::Mat3b picture(image.size());
    for (int y = 0; y < image.rows; ++y) {
        for (int x = 0; x < image.cols; ++x) {
            const Rgb light = rgb(image(y, x)) * gain;
            picture(y, x) = {level(light.z), level(light.y), level(light.x)};
        }
    }
    return picture;
}

}  // namespace

cv::Mat3b develop(const Image& image, Rgb gain) {
    static const std::vector<uchar> curve =
        tabulate([](float light) { return std::pow(light / std::pow(1 + std::pow(light, 4.F), 0.25F), 1 / 2.2F); });
    return through_curve(image, gain, curve);
}

cv::Mat3b develop_raw(const Image& image) {
    static const std::vector<uchar> curve = tabulate([](float light) { return std::pow(light / brightest, 1 / 2.4F); });
    return through_curve(image, grey(1), curve);
}

void bloom(Image& image, float share) {
    Image halo;
    cv::GaussianBlur(image, halo, {7, 7}, 1.4);
    cv::addWeighted(image, 1 - share, halo, share, 0, image);
}

}  // namespace molus::simulator
