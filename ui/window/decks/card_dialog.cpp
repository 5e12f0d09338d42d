#include "ui/window/decks/card_dialog.h"

#include "engine/limits.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

void warn_of_repeat(Controls& controls, const Deck& deck, std::size_t index, const Card& card, Box preview) {
    for (std::size_t other = 0; other < deck.cards.size(); ++other) {
        if (other != index && are_alike(card, deck.cards[other], {})) {
            remark(controls, "repeats", CardPad::cut_remark(preview), tr("It repeats card {}.", other + 1),
                   theme::gold);
            return;
        }
    }
}

}  // namespace

bool show_card_page(Scene& scene, const CardLayout& layout, const std::string& title, CardPad& pad,
                    const std::array<Colour, 4>& colours, const CardFaces& faces, const CardPicture& picture) {
    paint_text(layout.title, title, {Type::heading});
    if (button(scene.controls, "close", layout.leave, tr("← Back"), {.key = keys::escape})) {
        scene.close();
    }
    pad.show(scene.controls, layout, colours);
    Box preview = layout.preview;
    const Box foot = CardPad::cut_remark(preview);
    if (!faces.paint(preview, picture)) {
        pad.paint_preview(preview);
    }
    return pad.show_validation(scene.controls, foot, colours);
}

Layer card_dialog(const SharedShelf& shelf, std::size_t first) {
    const std::vector<Card>& held = shelf->deck().cards;
    return {true, [shelf, index = first, faces = CardFaces(),
                   pad = first < held.size() ? CardPad(held[first]) : CardPad()](Scene& scene) mutable {
                Deck& deck = shelf->deck();
                const bool adding = index == deck.cards.size();
                const CardLayout layout = lay_out_card_page(deck.pictures.contains(index));
                const bool playable =
                    show_card_page(scene, layout, tr("Card {}", index + 1), pad, deck.colours, faces,
                                   deck.pictures.contains(index) ? deck.pictures.at(index) : CardPicture());
                const std::optional<Card> card = pad.card();
                if (playable && card) {
                    warn_of_repeat(scene.controls, deck, index, *card, layout.preview);
                }
                const bool keep = button(scene.controls, "keep_card", layout.confirm, tr("Save"),
                                         {.emphasis = Emphasis::primary, .enabled = card.has_value()});
                const bool more =
                    adding && button(scene.controls, "keep_and_next", layout.tools, tr("Save, and the next"),
                                     {.enabled = card && index + 1 < limits::deck_cards});
                if (card && (keep || more)) {
                    deck.cards.resize(std::max(deck.cards.size(), index + 1));
                    deck.cards[index++] = *card;
                    pad = {};
                    shelf->save();
                } else if (!adding &&
                           button(scene.controls, "remove_card", layout.tools, tr("Remove it"), {Emphasis::danger})) {
                    scene.open(confirmation(tr("Remove this card?"), tr("Card {}", index + 1), tr("Remove it"),
                                            [shelf, index](Scene&) {
                                                remove_card(shelf->deck(), index);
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
