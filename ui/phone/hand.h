#pragma once

#include "engine/views.h"

namespace molus {

/// An id that is new each time a phone takes a seat.
using Claim = std::uint64_t;
/// The seat is played at the device that runs Molus.
inline constexpr Claim no_phone = 0;

/// One player's secrets, for a private panel or that player's phone.
struct Hand {
    std::vector<Card> cards;             ///< Empty until they are entered or kept.
    std::vector<Card> offered;           ///< Dealt cards, until one of two is kept, or all are.
    std::optional<PlacedSymbol> symbol;  ///< During a game, if it is on the table.
    Claim owner = no_phone;              ///< Where the cards were entered or dealt. No other phone is shown them.
    bool drawn = false;                  ///< One of the cards, or more, was drawn on the pad.
    /// Phones have changed seats during the game, so this seat's cards are another player's. They are left out.
    bool misplaced = false;

    bool operator==(const Hand&) const = default;
};

/// Whether the hand holds cards that this claim may neither see nor replace. The laptop's private panel may do both.
[[nodiscard]] bool is_closed_to(const Hand& hand, Claim claim);
/// Whether cards have been dealt to this claim. Those dealt to an earlier holder of the seat don't count.
[[nodiscard]] bool is_offered_to(const Hand& hand, Claim claim);

/// Throws InputError unless these are `wanted` cards that can be built.
void check_cards(const std::vector<Card>& cards, int wanted, const std::array<Colour, 4>& colours);

}  // namespace molus
