#pragma once

#include "ui/storage/store.h"

namespace molus {

/// The deck that fills by playing: the one in use, or while that is the stand-in, one of its own, which may be new.
[[nodiscard]] StoredDeck family_deck(Store& store, const std::string& id_in_use, const std::array<Colour, 4>& colours);

[[nodiscard]] bool has_card(const Deck& deck, const Card& card);
/// Those of a game's cards that are neither stand-ins nor in the deck, once each and in the deck's colours.
[[nodiscard]] std::vector<Card> cards_new_to(const Deck& deck, const Deck& played);

}  // namespace molus
