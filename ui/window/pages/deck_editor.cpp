#include "ui/window/pages/deck_editor.h"

#include <fstream>

#include "engine/deck_file.h"
#include "engine/input_error.h"
#include "engine/limits.h"
#include "ui/text/troubles.h"
#include "ui/window/cards/card_pad.h"
#include "ui/window/pages/deck_sheet.h"
#include "ui/window/pages/file_dialog.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

/// The decks being edited. The first is the stand-in, which can only be copied. Every change is saved at once.
struct Shelf {
    Store store;
    std::function<void(const StoredDeck&)> edited;
    std::vector<StoredDeck> decks;
    std::size_t open = 0;
    std::vector<DeckWarning> warnings;
    int decks_page = 0;
    int cards_page = 0;
    bool name_unsaved = false;

    Deck& deck() { return decks[open].deck; }

    void save() {
        name_unsaved = false;
        warnings = warnings_of(deck());
        if (const std::optional<std::string> id = store.save_deck(deck(), decks[open].id)) {
            decks[open].id = *id;
            if (edited && !deck().cards.empty()) {
                edited(decks[open]);
            }
        }
    }
    void turn_to(std::size_t index) {
        if (name_unsaved) {
            save();
        }
        open = index;
        cards_page = 0;
        warnings = warnings_of(deck());
    }
    void add(Deck added) {
        added.stand_in = false;
        decks.push_back({.deck = std::move(added)});
        turn_to(decks.size() - 1);
        decks_page = static_cast<int>(open);
        save();
    }
};
using SharedShelf = std::shared_ptr<Shelf>;

std::string describe_warning(const DeckWarning& warning) {
    return warning.repeated ? Phrase{"Card {} repeats card {}.", "Karta {} jest taka sama jak karta {}."}(
                                  warning.card + 1, *warning.repeated + 1)
                            : Phrase{"Card {}: {}", "Karta {}: {}"}(warning.card + 1, describe(warning.flaw));
}

void warn_of_repeat(Controls& controls, const Deck& deck, std::size_t index, const Card& card, Box box) {
    for (std::size_t other = 0; other < deck.cards.size(); ++other) {
        if (other != index && are_alike(card, deck.cards[other], {})) {
            remark(controls, "repeats", box, Phrase{"It repeats card {}.", "Jest taka sama jak karta {}."}(other + 1),
                   theme::gold);
            return;
        }
    }
}

/// An index past the last card adds cards, one after another.
Layer card_dialog(const SharedShelf& shelf, std::size_t first) {
    const std::vector<Card>& held = shelf->deck().cards;
    return {.show = [shelf, index = first,
                     pad = first < held.size() ? CardPad(held[first]) : CardPad()](Scene& scene) mutable {
        Deck& deck = shelf->deck();
        const bool adding = index == deck.cards.size();
        Box room = closable_dialog(scene, 1140, 620, Phrase{"Card {}", "Karta {}"}(index + 1));
        Box side = room.cut_right(280, 20);
        pad.show(scene.controls, room, deck.colours);
        const Box second = side.cut_bottom(button_height);
        const std::optional<Card> card = pad.card();
        const bool keep =
            button(scene.controls, "keep_card", side.cut_bottom(button_height), Phrase{"Save", "Zapisz"}(),
                   {.emphasis = Emphasis::primary, .enabled = card.has_value()});
        const bool more = adding && button(scene.controls, "keep_and_next", second,
                                           Phrase{"Save, and the next", "Zapisz i następna"}(),
                                           {.enabled = card && index + 1 < limits::deck_cards});
        if (pad.show_preview(scene.controls, side, deck.colours) && card) {
            warn_of_repeat(scene.controls, deck, index, *card, side.cut_bottom(76));
        }
        if (card && (keep || more)) {
            deck.cards.resize(std::max(deck.cards.size(), index + 1));
            deck.cards[index++] = *card;
            pad = {};
            shelf->save();
        } else if (!adding && button(scene.controls, "remove_card", second, Phrase{"Remove it", "Usuń ją"}(),
                                     {Emphasis::danger})) {
            deck.cards.erase(deck.cards.begin() + static_cast<std::ptrdiff_t>(index));
            shelf->save();
            scene.close();
        }
        if (keep) {
            scene.close();
        }
    }};
}

void import_deck(const SharedShelf& shelf, const std::filesystem::path& path) {
    shelf->add(read_deck_file(path));
}

void list_decks(Scene& scene, const SharedShelf& shelf, Box room) {
    constexpr int rows = 7;
    const Box import = room.cut_bottom(button_height);
    const Box create = room.cut_bottom(button_height);
    const auto [first, end] =
        pager(scene.controls, "decks", room.cut_bottom(row_height), shelf->decks_page, shelf->decks.size(), rows);
    for (int index = first; index < end; ++index) {
        const bool is_open = static_cast<std::size_t>(index) == shelf->open;
        if (button(scene.controls, numbered("deck", index), room.cut_top(button_height, 6),
                   title_of(shelf->decks[index].deck),
                   {.emphasis = is_open ? Emphasis::chosen : Emphasis::quiet, .type = Type::body})) {
            shelf->turn_to(index);
        }
    }
    if (button(scene.controls, "new_deck", create, Phrase{"New deck", "Nowa talia"}(),
               {shelf->open == 0 ? Emphasis::primary : Emphasis::plain})) {
        shelf->add({.name = Phrase{"Our cards", "Nasze karty"}(), .colours = scene.now.plan.options.colours});
        scene.controls.focus("add_card");
    }
    if (button(scene.controls, "import", import, Phrase{"Open a file…", "Wczytaj z pliku…"}())) {
        scene.open(open_file_dialog(Phrase{"Open a deck", "Wczytaj talię"}(), ".json",
                                    [shelf](Scene&, const std::filesystem::path& path) { import_deck(shelf, path); }));
    }
    for (const std::filesystem::path& path : scene.shell.take_dropped_files()) {
        try {
            import_deck(shelf, path);
        } catch (const InputError& error) {
            scene.requests.messages.push_back({.text = describe(error)});
        }
    }
}

void show_deck_head(Scene& scene, const SharedShelf& shelf, Box head) {
    Deck& deck = shelf->deck();
    colour_slots(scene, head.cut_right(250), deck.colours, [shelf](const std::array<Colour, 4>& colours) {
        shelf->deck() = recoloured(shelf->deck(), colours);
        if (shelf->open > 0) {
            shelf->save();
        }
    });
    if (shelf->open == 0) {
        paint_text(head,
                   Phrase{"These are not the publisher's cards. Print them, or make a new deck of your own cards.",
                          "To nie są karty wydawcy. Wydrukuj je albo utwórz nową talię z własnych kart."}(),
                   {Type::body, theme::quiet});
        return;
    }
    const std::string before = deck.name;
    if (text_field(scene.controls, "deck_name", head, deck.name, Phrase{"The deck's name", "Nazwa talii"}(),
                   limits::name_letters)) {
        scene.controls.focus("add_card");
    }
    shelf->name_unsaved |= deck.name != before;
    if (shelf->name_unsaved && (scene.controls.focused() != "deck_name" || scene.requests.close_layer)) {
        shelf->save();
    }
}

void show_deck_cards(Scene& scene, const SharedShelf& shelf, Box room, Box pages) {
    constexpr int columns = 7;
    constexpr int rows = 3;
    const std::vector<Card>& cards = shelf->deck().cards;
    const bool editable = shelf->open > 0;
    const int count = static_cast<int>(cards.size());
    const int places = count + static_cast<int>(editable && cards.size() < limits::deck_cards);
    const auto [first, end] = pager(scene.controls, "cards", pages, shelf->cards_page, places, columns * rows);
    scene.controls.announce("deck_cards", std::to_string(count));
    for (int index = first; index < end; ++index) {
        const Box box = room.tile(index - first, columns, rows, 4).fitting(card_ratio);
        const bool is_card = index < count;
        if (editable && tile(scene.controls, is_card ? numbered("card", index) : "add_card", box, false,
                             is_card ? theme::panel : theme::raised)
                            .pressed) {
            scene.open(card_dialog(shelf, index));
        }
        if (!is_card) {
            paint_text(box.inset(8), Phrase{"+\nAdd a card", "+\nDodaj kartę"}(),
                       {Type::strong, theme::gold, Align::centre});
            continue;
        }
        paint_card(box.inset(4), cards[index]);
        const bool flawed = std::ranges::count(shelf->warnings, index, &DeckWarning::card) > 0;
        if (flawed) {
            paint_outline(box.inset(2), theme::alarm, 4);
        }
        paint_text({box.x + 9, box.bottom() - 28, 20, 18}, std::to_string(index + 1),
                   {Type::small, faded(theme::dark_text, 0.6F)});
    }
}

void write_sheet(const Deck& deck, const std::filesystem::path& path) {
    std::ofstream file(path);
    if (!(file << printable_sheet(deck) << std::flush)) {
        throw InputError("{} can't be written.", "Nie można zapisać pliku {}.", path.string());
    }
}

void show_deck_actions(Scene& scene, const SharedShelf& shelf, Box foot) {
    const Deck& deck = shelf->deck();
    const ButtonLook with_cards{.enabled = !deck.cards.empty(), .type = Type::body};
    if (button(scene.controls, "print", foot.column(0, 4), Phrase{"Sheet to print…", "Arkusz do druku…"}(),
               with_cards)) {
        scene.open(save_file_dialog(
            Phrase{"Save a page to print from a browser", "Zapisz stronę do wydruku z przeglądarki"}(),
            title_of(deck) + ".html", [deck](Scene&, const std::filesystem::path& path) { write_sheet(deck, path); }));
    }
    if (button(scene.controls, "export", foot.column(1, 4), Phrase{"File to share…", "Zapisz do pliku…"}(),
               with_cards)) {
        scene.open(save_file_dialog(Phrase{"Save the deck", "Zapisz talię"}(), title_of(deck) + ".json",
                                    [deck](Scene&, const std::filesystem::path& path) { export_deck(deck, path); }));
    }
    if (button(scene.controls, "remove_deck", foot.column(3, 4), Phrase{"Delete", "Usuń"}(),
               {.emphasis = Emphasis::danger, .enabled = shelf->open > 0, .type = Type::body})) {
        scene.open(confirmation(Phrase{"Delete this deck?", "Usunąć tę talię?"}(), title_of(deck),
                                Phrase{"Delete", "Usuń"}(), [shelf](Scene&) {
                                    shelf->store.remove_deck(shelf->decks[shelf->open].id);
                                    shelf->decks.erase(shelf->decks.begin() + static_cast<std::ptrdiff_t>(shelf->open));
                                    shelf->turn_to(0);
                                    if (shelf->edited) {
                                        shelf->edited(shelf->decks.front());
                                    }
                                }));
    }
    if (button(scene.controls, "copy_deck", foot.column(2, 4), Phrase{"Make a copy", "Zrób kopię"}(), with_cards)) {
        Deck copy = deck;
        copy.name = Phrase{"Copy", "Kopia"}();
        shelf->add(copy);
    }
}

void show_shelf(Scene& scene, const SharedShelf& shelf) {
    Box room = page(scene, Phrase{"Decks", "Talie"}());
    list_decks(scene, shelf, room.cut_left(250));
    Box foot = room.cut_bottom(button_height);
    paint_panel(room);
    room = room.inset(12);
    show_deck_head(scene, shelf, room.cut_top(button_height));
    Box under = room.cut_bottom(row_height - 4, 6);
    show_deck_cards(scene, shelf, room, under.cut_right(170));
    std::string warnings;
    for (std::size_t index = 0; index < std::min<std::size_t>(2, shelf->warnings.size()); ++index) {
        warnings += (index > 0 ? " " : "") + describe_warning(shelf->warnings[index]);
    }
    if (!warnings.empty()) {
        remark(scene.controls, "deck_warnings", under, warnings, theme::alarm);
    }
    show_deck_actions(scene, shelf, foot);
}

}  // namespace

Layer deck_editor_page(const Store& store, std::function<void(const StoredDeck&)> edited) {
    auto shelf = std::make_shared<Shelf>(Shelf{store, std::move(edited)});
    shelf->decks = shelf->store.decks();
    shelf->decks.insert(shelf->decks.begin(), {.deck = stand_in_deck()});
    return {true, [shelf](Scene& scene) { show_shelf(scene, shelf); }};
}

}  // namespace molus
