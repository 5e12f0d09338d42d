#pragma once

#include <array>
#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

namespace molus {

/// Corners in a picture, clockwise.
using Quad = std::array<cv::Point2f, 4>;

/// Sets of quadrilaterals, each of about one size and lying apart, the largest size first. One set is the cards. Others
/// may be a mat under them, or panels on them.
[[nodiscard]] std::vector<std::vector<Quad>> find_outlines(const cv::Mat& picture);

/// Luma and twice the two chroma channels of a BGR picture, as floats. Distances in it are roughly perceptual.
[[nodiscard]] cv::Mat3f opponent_colours(const cv::Mat& picture);
/// The length of the colour gradient, in levels a pixel.
[[nodiscard]] cv::Mat1f edge_strength(const cv::Mat3f& colours);

[[nodiscard]] double area_of(const Quad& quad);
/// Its longer side over its shorter.
[[nodiscard]] double aspect_of(const Quad& quad);
/// The median.
[[nodiscard]] double usual_area(std::span<const Quad> quads);
[[nodiscard]] cv::Point2f centre_of(const Quad& quad);
/// Negative outside it.
[[nodiscard]] double depth_in(const Quad& quad, cv::Point2f point);

/// Each card seen from straight above, all of one size, with about `pixels` pixels. The corners are in the picture
/// scaled down by `scale`. `margin` is the share of a card's size that is added on each side.
[[nodiscard]] std::vector<cv::Mat> straightened(const cv::Mat& picture, std::span<const Quad> cards, double scale,
                                                double pixels, float margin);

}  // namespace molus
