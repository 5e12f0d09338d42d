#pragma once

#include "engine/computer/playout.h"
#include "engine/deck.h"

namespace molus {

/// One seat's posterior over everybody's cards. A card is the likelier, the more of its holder's moves were the best
/// ones for it. Weights are whole numbers, so that they come out the same on any machine.
class CardGuesses {
public:
    /// The deck must be in the game's colours.
    CardGuesses(const PublicView& view, const SeatView& own, const Deck& deck);
    CardGuesses(const CardGuesses&) = delete;
    CardGuesses& operator=(const CardGuesses&) = delete;

    /// Samples a hand for each seat. The hands refer to this object.
    void draw(SampledHands& hands, Rng& rng) const;

private:
    struct SeatGuess {
        std::vector<NearCard> known;
        std::vector<std::uint64_t> running_weights;  ///< Of the candidates, if the cards are hidden.
    };

    [[nodiscard]] const NearCard& candidate(const std::vector<std::uint64_t>& running_weights, Rng& rng) const;

    std::vector<NearCard> candidates_;
    std::vector<std::uint64_t> running_priors_;
    std::vector<SeatGuess> seats_;
    std::size_t cards_each_;
};

}  // namespace molus
