#pragma once

#include "vision/reading.h"

// What everybody may see of a game is put together, and is never a live picture: a secret card can stray under the
// camera.
namespace molus {

/// A copy of the backdrop with the figure's stones, which are cut from another picture of the table.
[[nodiscard]] cv::Mat with_figure(const cv::Mat& backdrop, const cv::Mat& stones_from, const Reading& reading);

/// A coarse mask of the covers. Holes and notches are filled, since they could trace a card's symbol.
[[nodiscard]] cv::Mat1b silhouettes_of(const CoverMap& cover);

/// A copy of the picture with those in one plain colour.
[[nodiscard]] cv::Mat with_silhouettes(const cv::Mat& picture, const cv::Mat1b& silhouettes);

}  // namespace molus
