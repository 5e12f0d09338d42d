#pragma once

#include <optional>
#include <vector>

#include "calibration/grid.h"
#include "vision/detection/detector.h"

namespace molus {

struct ReadStone {
    Stone stone;
    Colour colour{};
    float confidence = 0;      ///< 0 to 1: that it is a stone, and of this colour.
    std::optional<Cell> cell;  ///< Only for stones of the figure.
};

/// What one picture shows.
struct Reading {
    std::vector<ReadStone> stones;
    std::optional<Grid> grid;
    CoverMap cover;
    double tilt_degrees = 0;  ///< 0 is straight above.
    /// Pairs of the set's colours that look alike in this light.
    std::vector<std::pair<Colour, Colour>> confusable;
    int near_misses = 0;  ///< Places that were nearly taken for stones.
};

}  // namespace molus
