#pragma once

#include "vision/observing/spots.h"

namespace molus {

/// The table's plane and its thumbnail at one look.
struct CameraPose {
    Plane plane;
    cv::Mat3b thumbnail;
};

/// The share of the sure, uncovered spots in an area at which no stone has been found.
[[nodiscard]] double share_lost(const SpotMap& spots, const View& view, cv::Rect2f area, std::span<const Stone> stones);

/// How the camera has moved, from pixels to pixels, if the stones of the whole picture show that it has. The table's
/// pattern decides between the turns of a symmetric figure.
[[nodiscard]] std::optional<cv::Matx33d> find_knock(const SpotMap& spots, const View& view,
                                                    std::span<const Stone> stones, const CameraPose& before,
                                                    const CameraPose& now);

}  // namespace molus
