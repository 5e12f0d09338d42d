#include "ui/window/decks/deck_editor.h"

#include <algorithm>
#include <fstream>
#include <utility>

#include "engine/base/input_error.h"
#include "engine/deck_file.h"
#include "engine/limits.h"
#include "ui/platform/system.h"
#include "ui/storage/exports.h"
#include "ui/text/troubles.h"
#include "ui/window/cards/card_list.h"
#include "ui/window/decks/card_dialog.h"
#include "ui/window/decks/card_photos.h"
#include "ui/window/decks/deck_sheet.h"
#include "ui/window/pages/backups.h"
#include "ui/window/pages/file_dialog.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

void import_deck(Scene& scene, Shelf& shelf, const std::filesystem::path& path) {
    Deck deck = read_deck_file(path);
    if (deck.cards.empty()) {
        throw InputError(placed(path.string(), translated("this deck has no cards")));
    }
    const bool is_new = shelf.import(std::move(deck));
    const std::string title = title_of(shelf.deck());
    scene.tell(is_new ? tr_n("We now play with “{1}”, which has {0} card.",
                             "We now play with “{1}”, which has {0} cards.", std::ssize(shelf.deck().cards), title)
                      : tr("That deck is here already, as “{}”. We now play with it.", title));
}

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
    const auto place = [&](int index) { return foot.tile(index, by_layout(4, 2), by_layout(1, 2), 6); };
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
        shelf->save();  // A name that is being typed has not been saved yet.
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
    CardFaces faces;
    Scroller decks_scroller;
    Scroller cards_scroller;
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
                is_photograph(*path) ? scene.open(card_photos_page(shelf, *path)) : import_deck(scene, *shelf, *path);
            } catch (const InputError& error) {
                scene.warn(describe(error));
            }
        }
    }

    void list_decks(Scene& scene, Box room) {
        for (std::size_t index = 0; index < shelf->decks().size(); ++index) {
            if (button(scene.controls, numbered("deck", index), room.cut_top(row_height, 6),
                       title_of(shelf->decks()[index].deck),
                       {.emphasis = index == shelf->open_index() ? Emphasis::chosen : Emphasis::quiet,
                        .type = Type::body})) {
                save_name();
                shelf->turn_to(index);
            }
        }
    }

    [[nodiscard]] float height_of_decks() const { return (row_height + 6) * static_cast<float>(shelf->decks().size()); }

    /// The ways to add cards, the quickest first.
    void show_next_steps(Scene& scene, Box room) {
        const Box photograph = room.cut_top(by_layout(72.F, finger, 64.F), 6);
        const auto place = [&](int index) {
            return is_upright() ? room.column(index, 2, 6) : room.cut_top(row_height, 6);
        };
        if (button(scene.controls, "photograph", photograph, tr("Photograph your cards"), {Emphasis::primary})) {
            save_name();
            scene.open(card_photos_page(shelf));
        }
        if (button(scene.controls, "new_deck", place(0), tr("New deck"))) {
            save_name();
            shelf->add({.name = tr("Our cards"), .colours = scene.now.plan.options.colours});
            scene.controls.focus("add_card");
        }
        if (button(scene.controls, "import", place(1), tr("Open a file…"))) {
            scene.open(open_file_dialog(
                tr("Open a deck"), ".json",
                [onto = shelf](Scene& later, const std::filesystem::path& path) { import_deck(later, *onto, path); }));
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
                       {by_layout(Type::body, Type::small), theme::quiet});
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

    /// Adding a card comes first, so that it is in view however many there are.
    [[nodiscard]] int first_place() const {
        return shelf->is_editable() && shelf->deck().cards.size() < limits::deck_cards ? 1 : 0;
    }
    [[nodiscard]] int places() const { return first_place() + static_cast<int>(shelf->deck().cards.size()); }

    void show_place(Scene& scene, int place, Box box) const {
        const int index = place - first_place();
        const Box number = box.cut_bottom(18, 0);
        if (index < 0) {
            if (tile(scene.controls, "add_card", box).pressed) {
                scene.open(card_dialog(shelf, shelf->deck().cards.size()));
            }
            paint_text(box.inset(4), tr("+\nAdd a card"),
                       {by_layout(Type::strong, Type::small), theme::gold, Align::centre});
            return;
        }
        if (shelf->is_editable() && tile(scene.controls, numbered("card", index), box, false, theme::panel).pressed) {
            scene.open(card_dialog(shelf, index));
        }
        faces.paint(box.inset(4), shelf->deck(), shelf->deck().cards[index]);
        if (std::ranges::count(shelf->warnings(), index, &DeckWarning::card) > 0) {
            paint_outline(box.inset(2), theme::alarm, 4);
        }
        paint_text(number, std::to_string(index + 1), {Type::small, theme::quiet, Align::centre});
    }

    void show_wide(Scene& scene, Box room) {
        Box side = room.cut_left(250);
        show_next_steps(scene, side.cut_top(172, 16));
        list_decks(scene, ScrolledList(scene.controls, decks_scroller, side, height_of_decks()).room());
        const Box foot = room.cut_bottom(button_height);
        paint_panel(room);
        room = room.inset(12);
        show_head(scene, room.cut_top(button_height));
        show_deck_warnings(scene.controls, shelf->warnings(), room.cut_bottom(row_height - 4, 6));
        show_tiles(scene.controls, cards_scroller, room, places(), 0.78F, 100,
                   [&](int place, Box box) { show_place(scene, place, box); });
        show_deck_actions(scene, shelf, foot);
    }

    void show_compact(Scene& scene, Box room) {
        constexpr int columns = 4;
        constexpr float head_height = 110;
        constexpr float card_height = 120;
        constexpr float two_rows = 2 * finger + 6;
        show_next_steps(scene, cut_beside(room, 190, two_rows, 6));
        if (!shelf->warnings().empty()) {
            show_deck_warnings(scene.controls, shelf->warnings(), room.cut_top(64, 6));
        }
        const int rows = (places() + columns - 1) / columns;
        const float cards_height = card_height * static_cast<float>(rows);
        const ScrolledList list(scene.controls, cards_scroller, room,
                                head_height + cards_height + two_rows + height_of_decks() + 3 * usual_gap);
        room = list.room();
        show_head(scene, room.cut_top(head_height));
        const Box cards = room.cut_top(cards_height);
        for (int place = 0; place < places(); ++place) {
            show_place(scene, place, cards.tile(place, columns, rows, 4));
        }
        show_deck_actions(scene, shelf, room.cut_top(two_rows));
        list_decks(scene, room);
    }

    void operator()(Scene& scene) {
        const Box room = page(scene, tr("Decks"));
        if (!deck_shown && shelf->decks().size() == 1 && storage_may_be_erased()) {
            scene.open(home_screen_dialog());
        }
        if (std::exchange(deck_shown, shelf->open_index()) != shelf->open_index()) {
            cards_scroller = {};
        }
        import_dropped(scene);
        is_compact() ? show_compact(scene, room) : show_wide(scene, room);
        scene.controls.announce("deck_cards", std::to_string(shelf->deck().cards.size()));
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
