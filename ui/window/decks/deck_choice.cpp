#include "ui/window/decks/deck_choice.h"

#include "ui/window/background.h"
#include "ui/window/decks/deck_editor.h"
#include "ui/window/decks/shelf.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {

Layer deck_choice_dialog(const Store& store) {
    const Background<std::vector<StoredDeck>> stored([store] { return decks_on_offer(store); });
    return {.show = [stored, scroller = Scroller()](Scene& scene) mutable {
        Box room = closable_dialog(scene, 640, 480, tr("Which deck?"));
        const Box foot = room.cut_bottom(button_height);
        const std::vector<StoredDeck>* decks = stored.get();
        if (decks == nullptr) {
            return;
        }
        if (button(scene.controls, "edit_decks", foot, tr("Enter or print cards…"))) {
            scene.close();
            scene.open(deck_editor_page(scene));
        }
        const ScrolledList list(scene.controls, scroller, room, (button_height + usual_gap) * std::ssize(*decks));
        room = list.room();
        scene.controls.prefer("deck:0");
        for (std::size_t index = 0; index < decks->size(); ++index) {
            const StoredDeck& deck = (*decks)[index];
            if (button(scene.controls, numbered("deck", index), room.cut_top(button_height), title_of(deck.deck),
                       {.emphasis = deck.id == scene.now.settings.deck ? Emphasis::chosen : Emphasis::plain,
                        .enabled = !deck.deck.cards.empty()})) {
                scene.post(command::ChooseDeck{deck.id});
                scene.close();
            }
        }
    }};
}

}  // namespace molus
