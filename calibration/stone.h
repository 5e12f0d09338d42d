#pragma once

#include <opencv2/core/types.hpp>
#include <span>
#include <vector>

namespace molus {

/// A point in the upright camera picture. The centre of the top left pixel is 0,0.
using Pixel = cv::Point2f;

/// Red, green and blue from 0 to 1, gamma-encoded as in sRGB.
struct Srgb {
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

/// The hue of a stone's own pixels, as ln(red / green) and ln(blue / green), less that of the table about it, so that
/// the lamp drops out. It can be compared only within one game.
using LogChroma = cv::Point2f;

// Of a stone's confidence. A faint one counts only where a stone is expected, so a low bar costs little but time.
inline constexpr float faint_stone = 0.1F;
inline constexpr float sure_stone = 0.5F;

/// One stone as the detector describes it, before its colour is named or its cell is known.
struct Stone {
    Pixel centre;
    float radius = 0;      ///< Pixels, along the axis that the tilt does not shorten.
    float confidence = 0;  ///< The probability that this is a stone at all.
    float colourless = 0;  ///< The probability that it has no colour, if it is a stone.
    Srgb tint;             ///< The stone's own colour, with the table, the lamp and the glare discounted.
    Squash squash;         ///< Of the table under the stone.
    LogChroma chroma;

    // Probabilities, from comparing the place with the table bare and as it last lay.
    float score = 0;     ///< `confidence` by this place alone, without the rest of the picture.
    float covered = 0;   ///< By a hand or a card.
    float arrived = 0;   ///< It is a stone, and one that the bare table lacks.
    float moved = 0;     ///< A stone here has come or gone, or was at least nudged.
    float replaced = 0;  ///< It has come or gone, or has another colour.

    [[nodiscard]] bool is_sure() const { return confidence >= sure_stone; }
    /// Whether a detection at this pixel would be this same stone.
    [[nodiscard]] bool is_at(Pixel pixel) const { return cv::norm(centre - pixel) < radius / 2; }
};

[[nodiscard]] std::vector<Stone> sure_stones(std::span<const Stone> stones);

/// In nats, and finite even for 0 and 1.
[[nodiscard]] double logit_of(double probability);
[[nodiscard]] float probability_of(double logit);

}  // namespace molus
