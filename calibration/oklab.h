#pragma once

#include <span>
#include <valarray>

#include "calibration/stone.h"
#include "engine/figure.h"

namespace molus {

/// A colour in Oklab, where like distances look alike.
struct Oklab {
    double lightness = 0;
    double green_red = 0;
    double blue_yellow = 0;
};

[[nodiscard]] Oklab oklab_of(Srgb tint);
/// `share` of the way from one to the other.
[[nodiscard]] Oklab blend(Oklab from, Oklab to, double share);

/// How unlikely it is, in nats, that two stones of one colour in one set show these shades. Zero if they are equal.
[[nodiscard]] double mismatch(Oklab a, Oklab b);
/// How unlikely it is, in nats, that people call this shade by this name. The diamond counts as white.
[[nodiscard]] double naming_cost(Oklab shade, Colour name);

/// Nats, for each of the ways in which a lamp and a camera may shift all the shades of one picture.
using ByLighting = std::valarray<double>;

[[nodiscard]] ByLighting lighting_prior_costs();
[[nodiscard]] ByLighting naming_cost_by_lighting(Oklab shade, Colour name);

}  // namespace molus
