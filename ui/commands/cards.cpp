#include <fmt/core.h>

#include "engine/deck_file.h"
#include "engine/limits.h"
#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/text/card_photos.h"
#include "ui/text/language.h"
#include "ui/text/wording.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

void print_card(const Card& card, bool doubtful) {
    print_result(
        fmt::format("{}, {}{}", colour_word(card.colours[0]), colour_word(card.colours[1]), doubtful ? " (?)" : ""));
    for (const std::string& row : rows_of(card.shape)) {
        print_result("  " + row);
    }
}

}  // namespace

void run_cards(const CardsCall& call) {
    Deck deck;
    deck.colours = call.colours.value_or(deck.colours);
    std::vector<bool> doubtful;
    std::size_t found = 0;
    for (const std::string& file : call.pictures) {
        const ColourSet set = call.colours || !deck.cards.empty() ? ColourSet::known : ColourSet::expected;
        const CardSpread spread = read_cards(read_picture(file), deck.colours, set);
        if (spread.fault && spread.cards.empty()) {
            throw InputError(placed(file, cause_of(*spread.fault)));
        }
        if (spread.fault) {
            print_remark(placed(file, cause_of(*spread.fault)).in(language()));
        }
        deck.colours = spread.colours;
        found += spread.cards.size();
        for (const CardReading& reading : spread.cards) {
            if (const std::optional<Card> card = reading.card()) {
                deck.cards.push_back(*card);
                doubtful.push_back(reading.doubtful);
            }
        }
        if (deck.cards.size() > limits::deck_cards) {
            throw InputError(translated("a deck holds at most {} cards", limits::deck_cards));
        }
    }
    if (call.json) {
        std::string line = to_json(deck);
        std::erase(line, '\n');
        print_result(line);
    } else {
        for (std::size_t i = 0; i < deck.cards.size(); ++i) {
            print_card(deck.cards[i], doubtful[i]);
        }
    }
    print_remark(tr("Cards found: {}. Not read: {}.", found, found - deck.cards.size()));
}

}  // namespace molus
