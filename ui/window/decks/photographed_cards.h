#pragma once

#include "engine/deck.h"
#include "vision/cards/card_reader.h"

namespace molus {

struct PhotographedCard : CardReading {
    CardPicture jpeg;
    bool drawn = false;  ///< By people, so it is read again only if the set loses one of its colours.
};

/// The readings of one photograph after another, until people accept them.
struct PhotographedCards {
    std::array<Colour, 4> colours{};
    std::vector<PhotographedCard> cards;

    /// Puts the unread ones first, and then the doubtful. A card that an earlier photograph had is left out, and two
    /// alike in one photograph are doubtful. Gives how many were added.
    int add(const CardSpread& spread);
    [[nodiscard]] int count_read() const;
};

}  // namespace molus
