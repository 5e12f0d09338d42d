#include "ui/window/decks/deck_choice.h"

#include "ui/window/background.h"
#include "ui/window/decks/deck_editor.h"
#include "ui/window/decks/shelf.h"
#include "ui/window/parts.h"

namespace molus {

Layer deck_choice_dialog(const Store& store) {
    const Background<std::vector<StoredDeck>> stored([store] { return decks_on_offer(store); });
    return {.show = [stored, page = 0](Scene& scene) mutable {
        Box room = closable_dialog(scene, 640, 480, tr("Which deck?"));
        Box foot = room.cut_bottom(button_height);
        const std::vector<StoredDeck>* decks = stored.get();
        if (decks == nullptr) {
            return;
        }
        const auto [first, end] =
            pager(scene.controls, "page", foot.cut_right(by_layout(190, 160)), page, decks->size(), 5);
        scene.controls.prefer(numbered("deck", first));
        for (int index = first; index < end; ++index) {
            const StoredDeck& deck = (*decks)[index];
            if (button(scene.controls, numbered("deck", index), room.cut_top(button_height), title_of(deck.deck),
                       {.emphasis = deck.id == scene.now.settings.deck ? Emphasis::chosen : Emphasis::plain,
                        .enabled = !deck.deck.cards.empty()})) {
                scene.post(command::ChooseDeck{deck.id});
                scene.close();
            }
        }
        if (button(scene.controls, "edit_decks", foot, tr("Enter or print cards…"))) {
            scene.close();
            scene.open(deck_editor_page(scene));
        }
    }};
}

}  // namespace molus
