#include "ui/window/decks/card_dialog.h"

#include "engine/limits.h"
#include "ui/window/cards/card_pad.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

void warn_of_repeat(Controls& controls, const Deck& deck, std::size_t index, const Card& card, Box box) {
    for (std::size_t other = 0; other < deck.cards.size(); ++other) {
        if (other != index && are_alike(card, deck.cards[other], {})) {
            remark(controls, "repeats", box, tr("It repeats card {}.", other + 1), theme::gold);
            return;
        }
    }
}

}  // namespace

Layer card_dialog(const SharedShelf& shelf, std::size_t first) {
    const std::vector<Card>& held = shelf->deck().cards;
    return {.show = [shelf, index = first,
                     pad = first < held.size() ? CardPad(held[first]) : CardPad()](Scene& scene) mutable {
        Deck& deck = shelf->deck();
        const bool adding = index == deck.cards.size();
        Box room = closable_dialog(scene, 1140, 620, tr("Card {}", index + 1), 720);
        Box side = cut_side(room, 280, 230, 20);
        pad.show(scene.controls, room, deck.colours);
        const Box second = side.cut_bottom(button_height);
        const std::optional<Card> card = pad.card();
        const bool keep = button(scene.controls, "keep_card", side.cut_bottom(button_height), tr("Save"),
                                 {.emphasis = Emphasis::primary, .enabled = card.has_value()});
        const bool more = adding && button(scene.controls, "keep_and_next", second, tr("Save, and the next"),
                                           {.enabled = card && index + 1 < limits::deck_cards});
        if (pad.show_preview(scene.controls, side, deck.colours) && card) {
            warn_of_repeat(scene.controls, deck, index, *card, side.cut_bottom(76));
        }
        if (card && (keep || more)) {
            deck.cards.resize(std::max(deck.cards.size(), index + 1));
            deck.cards[index++] = *card;
            pad = {};
            shelf->save();
        } else if (!adding && button(scene.controls, "remove_card", second, tr("Remove it"), {Emphasis::danger})) {
            scene.open(confirmation(
                tr("Remove this card?"), tr("Card {}", index + 1), tr("Remove it"), [shelf, index](Scene&) {
                    shelf->deck().cards.erase(shelf->deck().cards.begin() + static_cast<std::ptrdiff_t>(index));
                    shelf->save();
                }));
            scene.close();
        }
        if (keep) {
            scene.close();
        }
    }};
}

}  // namespace molus
