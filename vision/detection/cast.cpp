#include "vision/detection/cast.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>
#include <vector>

#include "calibration/quantile.h"

namespace molus {
namespace {

constexpr float core_of_stone = 0.65F;  // Of the radius. More takes in the table beside a stone seen from the side.
constexpr float dim_level = 8;          // Added to each level, so that the noise of a dark pixel is no hue.

Cast cast_of(cv::Vec3f bgr) {
    const float green = bgr[1] + dim_level;
    return {std::log((bgr[2] + dim_level) / green), std::log((bgr[0] + dim_level) / green)};
}

/// A median, which an arm in the picture hardly moves.
Cast cast_of_picture(const cv::Mat3b& picture) {
    constexpr int samples_across = 20;
    std::vector<float> reds;
    std::vector<float> blues;
    for (int row = 0; row < samples_across; ++row) {
        for (int column = 0; column < samples_across; ++column) {
            const Cast cast =
                cast_of(picture(row * picture.rows / samples_across, column * picture.cols / samples_across));
            reds.push_back(cast.x);
            blues.push_back(cast.y);
        }
    }
    return {quantile(std::move(reds), 0.5).value_or(0), quantile(std::move(blues), 0.5).value_or(0)};
}

Cast cast_of_core(const cv::Mat3b& picture, const Stone& stone) {
    const cv::Scalar mean = cv::mean(pixels_in_disc(picture, stone.centre, core_of_stone * stone.radius));
    return cast_of(cv::Vec3d(mean[0], mean[1], mean[2]));
}

}  // namespace

std::vector<cv::Vec3b> pixels_in_disc(const cv::Mat3b& picture, Pixel centre, float radius) {
    constexpr int reach = 5;  // Samples each way from the centre.
    std::vector<cv::Vec3b> pixels;
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            if (across * across + down * down <= reach * reach) {
                const cv::Point at = centre + Pixel(cv::Point(across, down)) * (radius / reach);
                pixels.push_back(picture(std::clamp(at.y, 0, picture.rows - 1), std::clamp(at.x, 0, picture.cols - 1)));
            }
        }
    }
    return pixels;
}

void measure_casts(const cv::Mat3b& picture, std::span<Stone> stones) {
    if (picture.empty() || stones.empty()) {
        return;
    }
    const Cast of_picture = cast_of_picture(picture);
    for (Stone& stone : stones) {
        stone.cast = cast_of_core(picture, stone) - of_picture;
    }
}

}  // namespace molus
