#pragma once

#include <opencv2/core/mat.hpp>
#include <vector>

namespace molus {

/// Symbols are read at this many pixels to a card, where a mark is some 15 pixels wide.
inline constexpr double face_pixels = 30'000;

/// A straightened card, with its print told from its paper.
struct CardFace {
    cv::Mat3b picture;
    cv::Mat3f colours;  ///< See `opponent_colours`.
    cv::Mat1f edges;
    cv::Mat3f paper;      ///< The commonest colour about the middle, as the light falls on each pixel.
    cv::Mat1f ink;        ///< The distance from `paper`.
    cv::Mat1f panel_ink;  ///< The distance from the next commonest colour, in case the symbol lies on that.
};

[[nodiscard]] CardFace face_of(const cv::Mat& card);

/// Which cards lie the other way up from most, going by the artwork that they share.
[[nodiscard]] std::vector<bool> upside_down(const std::vector<cv::Mat>& cards);

/// Whether all show one picture, as backs do.
[[nodiscard]] bool look_the_same(const std::vector<CardFace>& faces);

}  // namespace molus
