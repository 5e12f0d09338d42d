#pragma once

#include "ui/storage/store.h"

namespace molus {

inline constexpr std::string_view family_deck_id = "family";

/// The deck to which played cards are added: the stored one in use, or else `family_deck_id`, which may be new.
[[nodiscard]] StoredDeck family_deck(Store& store, const std::string& id_in_use, const std::array<Colour, 4>& colours);

/// Whether it was picked or dealt from the stand-in. A card that was `drawn` on the pad never is.
[[nodiscard]] bool is_stand_in(const Card& card, const Deck& played, const std::vector<Card>& drawn);
/// Those of a game's cards that are neither stand-ins nor in the family's deck, once each and in its colours.
[[nodiscard]] std::vector<Card> cards_new_to(const Deck& deck, const Deck& played, const std::vector<Card>& drawn);

}  // namespace molus
