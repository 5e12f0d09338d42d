#pragma once

#include <array>
#include <span>
#include <vector>

#include "calibration/stone.h"

// Rescoring by context. Real stones share a size and a few colours, and never overlap. False detections on a
// patterned cloth repeat all over the picture.
namespace molus {

/// Non-maximum suppression. The surest come first.
[[nodiscard]] std::vector<Stone> without_overlaps(std::vector<Stone> stones);

/// White, ivory and smoky stones can look colourless. A set has one diamond, so `colourless` is lowered for a
/// stone with a look-alike, and raised for one that is unique among many.
void rescore_colourless(std::vector<Stone>& stones);

struct RadiusEstimate {
    float radius = 0;   ///< 0 if nothing looks like a stone.
    float support = 0;  ///< About the number of sure stones that have it.
};

[[nodiscard]] RadiusEstimate shared_radius(std::span<const Stone> stones);

/// The examiner's score for a stone, and its size, colour and position relative to the other detections.
using ContextFeatures = std::array<float, 15>;

[[nodiscard]] std::vector<ContextFeatures> contexts_of(std::span<const Stone> stones);

/// Replaces each confidence by a logistic regression on its context, which `calibrate.py` has fitted.
void calibrate(std::vector<Stone>& stones);

/// Whether they have more than one colour.
[[nodiscard]] bool differ_in_tint(std::span<const Stone> stones);

}  // namespace molus
