#pragma once

#include "engine/card.h"

// How near a hand's symbol is to lying on the table. It gives the cards away, so it is for their owner, or for cards
// that lie face up.

namespace molus {

/// One placement of one card's shape over the figure.
struct Nearness {
    int card = 0;               ///< Its index in the hand.
    std::vector<Cell> cells;    ///< The whole shape.
    std::vector<Cell> lacking;  ///< Those of its cells that are free, or hold a stone of another colour.

    [[nodiscard]] int in_place() const { return static_cast<int>(cells.size() - lacking.size()); }
    bool operator==(const Nearness&) const = default;
};

/// The placement over the diamond that lacks the fewest stones. It has no cells if the figure has no diamond.
[[nodiscard]] Nearness nearness_of(const Figure& figure, const std::vector<Card>& cards, Laying laying);

/// Why a player has not won.
struct NearMiss {
    enum class Kind : std::uint8_t {
        not_their_turn,  ///< The symbol is there.
        mirrored,
        turned,  ///< At a table where turned symbols don't count.
        no_diamond,
        other_colour,  ///< Stones fill the whole shape, and all but one of them suit it.
        unfinished,    ///< No near miss at all.
    };

    Kind kind{};
    Nearness shape;  ///< What may have looked like a win.
    bool operator==(const NearMiss&) const = default;
};

/// Of several near misses, the first in the order of their kinds.
[[nodiscard]] NearMiss near_miss(const Figure& figure, const std::vector<Card>& cards, Laying laying);

}  // namespace molus
