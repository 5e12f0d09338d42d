#pragma once

#include <opencv2/core/types.hpp>
#include <span>
#include <vector>

namespace molus {

/// A point in the upright camera picture. The centre of the top left pixel is 0,0.
using Pixel = cv::Point2f;

/// Red, green and blue from 0 to 1, gamma-encoded as in sRGB.
struct Tint {
    float red = 0;
    float green = 0;
    float blue = 0;
};

/// How a circle on the table is squashed in the picture: ln(long axis / short axis) times the cosine and the sine of
/// twice the long axis's angle, from x towards y. Zero is seen from straight above. In this form, values can be
/// averaged.
struct Squash {
    float along_x = 0;
    float along_diagonal = 0;
};

/// The hue of a stone's own pixels, as ln(red / green) and ln(blue / green), less that of the whole picture, so that
/// the lamp drops out. Unlike a tint it has the table in it, and can be compared only within one game.
using Cast = cv::Point2f;

// Of a stone's confidence. A faint one counts only where a stone is expected, so a low bar costs little but time.
inline constexpr float faint_stone = 0.1F;
inline constexpr float sure_stone = 0.5F;

/// One stone as the detector describes it, before its colour is named or its cell is known.
struct Stone {
    Pixel centre;
    float radius = 0;      ///< Pixels, along the axis that the tilt does not shorten.
    float confidence = 0;  ///< The odds, 0 to 1, that this is a stone at all.
    float colourless = 0;  ///< The odds, 0 to 1, that it is clear and has no colour, if it is a stone.
    Tint tint;             ///< The stone's own colour, with the table, the lamp and the glare discounted.
    Squash squash;         ///< Of the table under the stone.
    Cast cast;

    [[nodiscard]] bool is_sure() const { return confidence >= sure_stone; }
};

[[nodiscard]] std::vector<Stone> sure_stones(std::span<const Stone> stones);

/// Odds from 0 to 1 as nats in favour, which can be added up.
[[nodiscard]] double logit_of(double odds);

}  // namespace molus
