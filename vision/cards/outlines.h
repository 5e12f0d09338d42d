#pragma once

#include <array>
#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

namespace molus {

/// Corners in a picture, clockwise.
using Quad = std::array<cv::Point2f, 4>;

/// The closed contours of a picture of cards on a table.
struct Outlines {
    /// Each set holds quadrilaterals of about one size that don't overlap, the largest size first. One set is the
    /// cards. Others may be a mat under them, or panels on them.
    std::vector<std::vector<Quad>> sets;
    std::vector<std::vector<cv::Point>> regions;  ///< Of even colour, whatever their shape.
};

[[nodiscard]] Outlines find_outlines(const cv::Mat& picture);

/// Luma and twice the two chroma channels of a BGR picture, as floats. Distances in it are roughly perceptual.
[[nodiscard]] cv::Mat3f opponent_colours(const cv::Mat& picture);
/// The length of the colour gradient, in levels a pixel.
[[nodiscard]] cv::Mat1f edge_strength(const cv::Mat3f& colours);

[[nodiscard]] double area_of(const Quad& quad);
[[nodiscard]] cv::Point2f centre_of(const Quad& quad);
/// Negative outside it.
[[nodiscard]] double depth_in(const Quad& quad, cv::Point2f point);

/// Each card seen from straight above, all of one size, with about `pixels` pixels. The corners are in the picture
/// scaled down by `scale`. `margin` is the share of a card's size that is added on each side.
[[nodiscard]] std::vector<cv::Mat> straightened(const cv::Mat& picture, std::span<const Quad> cards, double scale,
                                                double pixels, float margin);

}  // namespace molus
