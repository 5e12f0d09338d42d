#pragma once

#include <array>
#include <span>
#include <vector>

#include "calibration/stone.h"

// The stones of one picture share a size and a few colours, and never overlap. A pattern has look-alikes all over.
namespace molus {

/// Non-maximum suppression. The surest come first.
[[nodiscard]] std::vector<Stone> without_overlaps(std::vector<Stone> stones);

/// White, ivory and smoky stones can look colourless. But a set has one diamond, so a twin speaks against that,
/// and having none in a crowd speaks for it.
void weigh_twins(std::vector<Stone>& stones);

struct RadiusEstimate {
    float radius = 0;   ///< 0 if nothing looks like a stone.
    float support = 0;  ///< About the number of sure stones that have it.
};

[[nodiscard]] RadiusEstimate shared_radius(std::span<const Stone> stones);

/// The examiner's own score for a stone, and what the other detections say of it.
using ContextFeatures = std::array<float, 15>;

[[nodiscard]] std::vector<ContextFeatures> contexts_of(std::span<const Stone> stones);

/// Replaces each confidence by a logistic regression on its context, which `calibrate.py` has fitted.
void calibrate(std::vector<Stone>& stones);

}  // namespace molus
