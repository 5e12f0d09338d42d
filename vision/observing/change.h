#pragma once

#include <array>
#include <opencv2/core/mat.hpp>

#include "calibration/stone.h"

// A shadow, a lamp's band or another exposure scales a picture smoothly. A thing changes its hue or its texture.
namespace molus {

/// A thumbnail, ready to be compared.
struct Levels {
    explicit Levels(const cv::Mat3b& thumbnail);

    cv::Mat3f colour;
    cv::Mat1f texture;  ///< Each pixel's brightness against its surroundings', which no light changes.
};

struct PictureChange {
    cv::Mat1b any;    ///< In brightness too, unless the table's texture still shows.
    cv::Mat1b solid;  ///< More than a change of light.
    cv::Vec3f gain;   ///< Of the whole picture.
};

/// The light is judged beside `cover`.
[[nodiscard]] PictureChange change_between(const Levels& earlier, const Levels& later, const cv::Mat1b& cover);

/// A stone and a rim of table round it, in a few cells.
struct Patch {
    Patch() = default;
    Patch(const cv::Mat3b& picture, cv::Point2f centre, float radius);

    static constexpr int side = 10;
    std::array<cv::Vec3b, static_cast<std::size_t>(side) * side> cells{};
};

// Of `novelty`.
inline constexpr double same_look = 1;
inline constexpr double other_thing = 2.2;

/// How much the middle of a patch has changed, with the light on its rim discounted.
[[nodiscard]] double novelty(const Patch& earlier, const Patch& later);

/// How much its middle stands out from its rim, on the same scale.
[[nodiscard]] double prominence(const Patch& patch);

/// Whether the whole rim has changed too, as under a card.
[[nodiscard]] bool is_overlaid(const Patch& earlier, const Patch& later);

}  // namespace molus
