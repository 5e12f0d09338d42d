#include "ui/window/decks/deck_editor.h"

#include <fstream>
#include <utility>

#include "engine/base/input_error.h"
#include "engine/deck_file.h"
#include "engine/limits.h"
#include "ui/platform/system.h"
#include "ui/storage/exports.h"
#include "ui/text/troubles.h"
#include "ui/window/decks/card_dialog.h"
#include "ui/window/decks/deck_sheet.h"
#include "ui/window/pages/backups.h"
#include "ui/window/pages/file_dialog.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

std::string describe_warning(const DeckWarning& warning) {
    return warning.repeated ? tr("Card {} repeats card {}.", warning.card + 1, *warning.repeated + 1)
                            : tr("Card {}: {}", warning.card + 1, describe(warning.flaw));
}

void show_deck_warnings(Controls& controls, const std::vector<DeckWarning>& warnings, Box box) {
    std::string words;
    for (std::size_t index = 0; index < std::min<std::size_t>(2, warnings.size()); ++index) {
        words += (index > 0 ? " " : "") + describe_warning(warnings[index]);
    }
    if (!words.empty()) {
        remark(controls, "deck_warnings", box, words, theme::alarm);
    }
}

void write_sheet(const Deck& deck, const std::filesystem::path& path) {
    std::ofstream file(path);
    if (!(file << printable_sheet(deck) << std::flush)) {
        throw InputError(translated("{} can't be written.", path.string()));
    }
}

void show_deck_actions(Scene& scene, const SharedShelf& shelf, Box foot) {
    const Deck& deck = shelf->deck();
    const auto place = [&](int index) { return foot.tile(index, by_layout(4, 2), by_layout(1, 2)); };
    const ButtonLook with_cards{.enabled = !deck.cards.empty(), .type = Type::body};
    if (button(scene.controls, "print", place(0), tr("Sheet to print…"), with_cards)) {
        scene.open(save_file_dialog(tr("Save a page to print from a browser"), title_of(deck) + ".html",
                                    [deck](Scene&, const std::filesystem::path& path) { write_sheet(deck, path); }));
    }
    if (button(scene.controls, "export", place(1), tr("File to share…"), with_cards)) {
        scene.open(save_file_dialog(tr("Save the deck"), title_of(deck) + ".json",
                                    [deck](Scene&, const std::filesystem::path& path) { export_deck(deck, path); }));
    }
    if (button(scene.controls, "remove_deck", place(3), tr("Delete"),
               {.emphasis = Emphasis::danger, .enabled = shelf->is_editable(), .type = Type::body})) {
        scene.open(
            confirmation(tr("Delete this deck?"), title_of(deck), tr("Delete"), [shelf](Scene&) { shelf->remove(); }));
    }
    if (button(scene.controls, "copy_deck", place(2), tr("Make a copy"), with_cards)) {
        Deck copy = deck;
        copy.name = tr("Copy");
        shelf->add(copy);
    }
}

/// What the page keeps from one frame to the next.
struct DeckEditor {
    SharedShelf shelf;
    std::optional<std::filesystem::path> dropped;
    std::optional<std::size_t> deck_shown;
    int decks_page = 0;
    int cards_page = 0;
    bool name_unsaved = false;

    void save_name() {
        if (std::exchange(name_unsaved, false)) {
            shelf->save();
        }
    }

    void import_dropped(Scene& scene) {
        if (const std::optional<std::filesystem::path> path = std::exchange(dropped, scene.controls.dropped_file())) {
            save_name();
            try {
                shelf->add(read_deck_file(*path));
            } catch (const InputError& error) {
                scene.requests.messages.push_back({.text = describe(error)});
            }
        }
    }

    void list_decks(Scene& scene, Box room) {
        const int rows = by_layout(7, 3);
        if (std::exchange(deck_shown, shelf->open_index()) != shelf->open_index()) {
            decks_page = static_cast<int>(shelf->open_index()) / rows;
            cards_page = 0;
        }
        const Box import = room.cut_bottom(button_height);
        const Box create = room.cut_bottom(button_height);
        const auto [first, end] =
            pager(scene.controls, "decks", room.cut_bottom(row_height), decks_page, shelf->decks().size(), rows);
        for (int index = first; index < end; ++index) {
            const bool is_open = static_cast<std::size_t>(index) == shelf->open_index();
            if (button(scene.controls, numbered("deck", index), room.cut_top(button_height, 6),
                       title_of(shelf->decks()[index].deck),
                       {.emphasis = is_open ? Emphasis::chosen : Emphasis::quiet, .type = Type::body})) {
                save_name();
                shelf->turn_to(index);
            }
        }
        if (button(scene.controls, "new_deck", create, tr("New deck"),
                   {shelf->is_editable() ? Emphasis::plain : Emphasis::primary})) {
            save_name();
            shelf->add({.name = tr("Our cards"), .colours = scene.now.plan.options.colours});
            scene.controls.focus("add_card");
        }
        if (button(scene.controls, "import", import, tr("Open a file…"))) {
            scene.open(open_file_dialog(tr("Open a deck"), ".json",
                                        [onto = shelf](Scene& /*later*/, const std::filesystem::path& path) {
                                            onto->add(read_deck_file(path));
                                        }));
        }
    }

    void show_head(Scene& scene, Box head) {
        Deck& deck = shelf->deck();
        colour_slots(scene, cut_side(head, 250, finger), deck.colours,
                     [on = shelf](const std::array<Colour, 4>& colours) {
                         on->deck() = recoloured(on->deck(), colours);
                         on->save();
                     });
        if (!shelf->is_editable()) {
            paint_text(head,
                       tr("These are not the publisher's cards. Print them, or make a new deck of your own cards."),
                       {Type::body, theme::quiet});
            return;
        }
        const std::string before = deck.name;
        if (text_field(scene.controls, "deck_name", head, deck.name, tr("The deck's name"), limits::name_letters)) {
            scene.controls.focus("add_card");
        }
        name_unsaved |= deck.name != before;
        if (scene.controls.focused() != "deck_name" || scene.requests.close_layer) {
            save_name();
        }
    }

    void show_cards(Scene& scene, Box room, Box pages) {
        const int columns = by_layout(7, 4);
        constexpr int rows = 3;
        constexpr float number_height = 18;
        const std::vector<Card>& cards = shelf->deck().cards;
        const bool editable = shelf->is_editable();
        const int count = static_cast<int>(cards.size());
        const int places = count + static_cast<int>(editable && cards.size() < limits::deck_cards);
        const auto [first, end] = pager(scene.controls, "cards", pages, cards_page, places, columns * rows);
        scene.controls.announce("deck_cards", std::to_string(count));
        for (int index = first; index < end; ++index) {
            Box place = room.tile(index - first, columns, rows, 4);
            place.cut_bottom(number_height, 0);
            const Box box = place.fitting(card_ratio);
            const bool is_card = index < count;
            if (editable && tile(scene.controls, is_card ? numbered("card", index) : "add_card", box, false,
                                 is_card ? theme::panel : theme::raised)
                                .pressed) {
                scene.open(card_dialog(shelf, index));
            }
            if (!is_card) {
                paint_text(box.inset(8), tr("+\nAdd a card"), {Type::strong, theme::gold, Align::centre});
                continue;
            }
            paint_card(box.inset(4), cards[index]);
            if (std::ranges::count(shelf->warnings(), index, &DeckWarning::card) > 0) {
                paint_outline(box.inset(2), theme::alarm, 4);
            }
            paint_text({box.x, box.bottom(), box.width, number_height}, std::to_string(index + 1),
                       {Type::small, theme::quiet, Align::centre});
        }
    }

    void operator()(Scene& scene) {
        Box room = page(scene, tr("Decks"), 1130);
        if (!deck_shown && shelf->decks().size() == 1 && storage_may_be_erased()) {
            scene.open(home_screen_dialog());
        }
        import_dropped(scene);
        list_decks(scene, is_compact() ? room.cut_bottom(352) : room.cut_left(250));
        const Box foot = room.cut_bottom(by_layout(button_height, 2 * finger + usual_gap));
        paint_panel(room);
        room = room.inset(12);
        show_head(scene, room.cut_top(by_layout(button_height, 2 * button_height + usual_gap)));
        Box under = room.cut_bottom(by_layout(row_height - 4, finger), 6);
        show_cards(scene, room, under.cut_right(170));
        show_deck_warnings(scene.controls, shelf->warnings(), under);
        show_deck_actions(scene, shelf, foot);
        if (std::optional<std::string> id = shelf->take_deck_to_use(scene.now.settings.deck)) {
            scene.post(command::ChooseDeck{std::move(*id)});
        }
    }
};

}  // namespace

Layer deck_editor_page(const Scene& scene, std::optional<std::filesystem::path> dropped) {
    return {true,
            DeckEditor{std::make_shared<Shelf>(scene.session.store(), scene.now.settings.deck), std::move(dropped)}};
}

}  // namespace molus
