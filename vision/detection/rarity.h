#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

#include "calibration/stone.h"

namespace molus {

/// How much rarer a place's colours are than those of the usual pixel, in nats.
struct Rarity {
    float overall = 0;
    float of_rarest = 0;  ///< Of its rarest tenth, such as a glint.
};

/// The colours of a table. A mark on it is made of them, while a stone brings its own.
class TableColours {
public:
    /// Leaves out what lies under the `stones`.
    TableColours(const cv::Mat3b& picture, std::span<const Stone> stones);

    [[nodiscard]] Rarity rarity_of(const Stone& place) const;

private:
    cv::Mat3b picture_;
    std::vector<float> rarities_;  ///< For each bin of colours.
};

}  // namespace molus
