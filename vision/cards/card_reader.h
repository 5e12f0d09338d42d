#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <vector>

#include "engine/card.h"

namespace molus {

struct CardReading {
    cv::Mat picture;  ///< Straightened, and the way up of `shape`.
    Shape shape;      ///< Empty if it could not be read.
    std::optional<std::array<Colour, 2>> colours;
    bool doubtful = false;

    [[nodiscard]] std::optional<Card> card() const;
};

enum class SpreadFault : std::uint8_t { no_card, backs_up, overlapping };

/// What a picture of cards on a table shows.
struct CardSpread {
    std::vector<CardReading> cards;  ///< Row by row. If some overlap, those that lie clear.
    std::array<Colour, 4> colours{};
    std::optional<SpreadFault> fault;
};

enum class ColourSet : std::uint8_t {
    known,
    expected,  ///< The cards may show another.
};

/// Reads cards of any artwork that has like marks on a square grid, and two of the set's colours somewhere.
[[nodiscard]] CardSpread read_cards(const cv::Mat& picture, const std::array<Colour, 4>& colours, ColourSet set);

/// Adds the cards of a later picture to `earlier`. A few cards don't show the whole set, so if all together show other
/// colours than a picture was read with, the colours of its cards are read again.
void join_spreads(CardSpread& earlier, const CardSpread& later);

}  // namespace molus
