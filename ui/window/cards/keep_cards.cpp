#include "ui/window/cards/keep_cards.h"

#include "ui/storage/family_deck.h"

namespace molus {

void offer_to_keep(Scene& scene, Box& room, const Options& options, const std::vector<RevealedCard>& cards,
                   const std::vector<GamePlayer>& players) {
    Deck played{.colours = options.colours};
    std::vector<Card> drawn;
    for (const RevealedCard& revealed : cards) {
        played.cards.push_back(revealed.card);
        if (players.at(revealed.seat).drew) {
            drawn.push_back(revealed.card);
        }
    }
    const Deck& in_use = scene.now.deck;
    if (!cards_new_to(in_use.stand_in ? Deck{.colours = in_use.colours} : in_use, played, drawn).empty() &&
        button(scene.controls, "keep_cards", room.cut_bottom(row_height, 6).middle(360, row_height),
               tr("Keep drawn cards in our deck"), {.type = Type::small})) {
        scene.post(command::KeepCards{played, drawn});
    }
}

}  // namespace molus
