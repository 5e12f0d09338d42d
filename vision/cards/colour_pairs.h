#pragma once

#include <array>
#include <optional>

#include "engine/figure.h"
#include "vision/cards/face.h"

namespace molus {

struct PairReading {
    std::optional<std::array<Colour, 2>> colours;
    bool doubtful = false;
    double area = 0;  ///< Pixels of the lesser colour.
};

/// The two of the set's colours that each card shows most of, anywhere, apart from what all the cards show.
[[nodiscard]] std::vector<PairReading> read_pairs(const std::vector<CardFace>& faces, const std::array<Colour, 4>& set);

/// The set in which the cards are printed: `expected`, unless other names clearly suit them better.
[[nodiscard]] std::array<Colour, 4> printed_set(const std::vector<CardFace>& faces,
                                                const std::array<Colour, 4>& expected);

}  // namespace molus
