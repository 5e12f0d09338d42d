#pragma once

#include <opencv2/core/mat.hpp>

#include "datasets/simulator/random.h"

namespace molus::simulator {

/// A picture in linear red, green and blue.
using Image = cv::Mat3f;

inline Rgb rgb(const cv::Vec3f& pixel) {
    return {pixel[0], pixel[1], pixel[2]};
}
inline cv::Vec3f pixel(Rgb colour) {
    return {colour.x, colour.y, colour.z};
}
inline cv::Scalar scalar(Rgb colour) {
    return {colour.x, colour.y, colour.z};
}

/// Bilinear; the edges repeat outward.
inline Rgb sample(const Image& image, float x, float y) {
    x = std::clamp(x, 0.F, static_cast<float>(image.cols) - 1.001F);
    y = std::clamp(y, 0.F, static_cast<float>(image.rows) - 1.001F);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const cv::Vec3f* upper = image[row] + column;
    const cv::Vec3f* lower = image[row + 1] + column;
    const float across = x - static_cast<float>(column);
    return mix(mix(rgb(upper[0]), rgb(upper[1]), across), mix(rgb(lower[0]), rgb(lower[1]), across),
               y - static_cast<float>(row));
}

/// Sets each pixel to `colour_at(x, y)`.
template <class Function>
void paint(Image& image, Function colour_at) {
    for (int y = 0; y < image.rows; ++y) {
        for (int x = 0; x < image.cols; ++x) {
            image(y, x) = pixel(colour_at(x, y));
        }
    }
}

/// Smooth noise of about -1 to 1 with blobs of the given size in pixels, and finer ones for each further octave.
cv::Mat1f noise(Random& random, cv::Size size, cv::Size2f blob, int octaves = 1);

/// From 8-bit BGR.
Image linear(const cv::Mat& picture);

Rgb mean(const Image& image);

}  // namespace molus::simulator
