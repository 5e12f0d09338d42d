#pragma once

#include "vision/cards/outlines.h"

namespace molus {

struct Overlaps {
    bool any = false;
    std::vector<bool> touched;  ///< For each card: a part of it may be hidden.
};

/// Looks for cards that lie on or under the ones that were found, or on each other.
[[nodiscard]] Overlaps find_overlaps(const cv::Mat3b& picture, std::span<const Quad> cards,
                                     const std::vector<bool>& read);

}  // namespace molus
