#include "ui/storage/family_deck.h"

#include <algorithm>

namespace molus {
namespace {

bool has_card(const Deck& deck, const Card& card) {
    return std::ranges::any_of(deck.cards, [&](const Card& held) { return are_alike(held, card, {}); });
}

}  // namespace

StoredDeck family_deck(Store& store, const std::string& id_in_use, const std::array<Colour, 4>& colours) {
    const std::string own_id(family_deck_id);
    const std::vector<StoredDeck> decks = store.decks();
    for (const std::string& id : {id_in_use, own_id}) {
        if (const auto found = std::ranges::find(decks, id, &StoredDeck::id); found != decks.end()) {
            return *found;
        }
    }
    return {.id = own_id, .deck = {.colours = colours}};
}

bool is_stand_in(const Card& card, const Deck& played, const std::vector<Card>& drawn) {
    return std::ranges::count(drawn, card) == 0 && has_card(stand_in_deck(played.colours), card);
}

std::vector<Card> cards_new_to(const Deck& deck, const Deck& played, const std::vector<Card>& drawn) {
    const Deck repainted = recoloured(played, deck.colours);
    Deck fresh;
    for (std::size_t index = 0; index < played.cards.size(); ++index) {
        const Card& card = repainted.cards[index];
        if (!is_stand_in(played.cards[index], played, drawn) && !has_card(deck, card) && !has_card(fresh, card)) {
            fresh.cards.push_back(card);
        }
    }
    return fresh.cards;
}

}  // namespace molus
