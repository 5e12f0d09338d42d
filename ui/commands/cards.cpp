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
    CardSpread all{{}, call.colours.value_or(deck.colours)};
    for (const std::string& file : call.pictures) {
        const CardSpread spread =
            read_cards(read_picture(file), all.colours, call.colours ? ColourSet::known : ColourSet::expected);
        if (spread.fault && spread.cards.empty()) {
            throw InputError(placed(file, cause_of(*spread.fault)));
        }
        if (spread.fault) {
            print_remark(placed(file, cause_of(*spread.fault)).in(language()));
        }
        if (call.colours) {
            all.cards.insert(all.cards.end(), spread.cards.begin(), spread.cards.end());
        } else {
            join_spreads(all, spread);
        }
        if (all.cards.size() > limits::deck_cards) {
            throw InputError(translated("a deck holds at most {} cards", limits::deck_cards));
        }
    }
    deck.colours = all.colours;
    std::vector<bool> doubtful;
    for (const CardReading& reading : all.cards) {
        if (const std::optional<Card> card = reading.card()) {
            deck.cards.push_back(*card);
            doubtful.push_back(reading.doubtful);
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
    print_remark(tr("Cards found: {}. Not read: {}.", all.cards.size(), all.cards.size() - deck.cards.size()));
}

}  // namespace molus
