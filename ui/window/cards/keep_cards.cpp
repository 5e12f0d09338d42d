#include "ui/window/cards/keep_cards.h"

#include "ui/storage/family_deck.h"

namespace molus {

void offer_to_keep(Scene& scene, Box& room, const Options& options, const std::vector<RevealedCard>& cards) {
    Deck played{.colours = options.colours};
    std::ranges::transform(cards, std::back_inserter(played.cards), &RevealedCard::card);
    if (!cards.empty() && !cards_new_to(scene.now.deck, played).empty() &&
        button(scene.controls, "keep_cards", room.cut_bottom(row_height, 6).middle(360, row_height),
               tr("Keep drawn cards in our deck"), {.type = Type::small})) {
        scene.post(command::KeepCards{played});
    }
}

}  // namespace molus
