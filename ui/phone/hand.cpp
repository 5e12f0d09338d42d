#include "ui/phone/hand.h"

#include "engine/base/input_error.h"
#include "ui/text/phrase.h"
#include "ui/text/troubles.h"

namespace molus {

bool is_closed_to(const Hand& hand, Claim claim) {
    return claim != no_phone && (hand.misplaced || (hand.owner != claim && !hand.cards.empty()));
}

bool is_offered_to(const Hand& hand, Claim claim) {
    return hand.owner == claim && !hand.offered.empty();
}

void check_cards(const std::vector<Card>& cards, int wanted, const std::array<Colour, 4>& colours) {
    if (std::ssize(cards) != wanted) {
        throw InputError(in_all_languages(
            [&] { return tr_n("Each player needs {} card.", "Each player needs {} cards.", wanted); }));
    }
    for (const Card& card : cards) {
        if (const std::optional<CardFlaw> flaw = flaw_of(card, colours)) {
            throw InputError(in_all_languages([&] { return describe(*flaw); }));
        }
    }
}

}  // namespace molus
