#include "ui/session/dealer.h"

#include <algorithm>

#include "engine/input_error.h"

namespace molus {

Dealer::Dealer(const Plan& plan, const Deck& deck, std::uint64_t seed)
    : options_(plan.options), cards_each_(plan.cards_each), hands_(plan.names.size()), draws_(plan.names.size()) {
    shuffle(deck, seed);
}

void Dealer::shuffle(const Deck& deck, std::uint64_t seed) {
    const std::vector<Card> shuffled = molus::deal(deck, 1, static_cast<int>(deck.cards.size()), seed).front();
    pile_.assign(shuffled.begin(), shuffled.end());
    std::erase_if(pile_, [this](const Card& card) { return flaw_of(card, options_.colours).has_value(); });
    sound_cards_ = pile_.size();
    flawed_cards_ = shuffled.size() - sound_cards_;
    for (Draw& draw : draws_) {
        if (!draw.in_hand) {
            draw = {};
        }
        for (const Card& card : draw.cards) {
            std::erase(pile_, card);
        }
    }
}

Hand& Dealer::open_to(Seat seat, Claim by) {
    if (seat < 0 || seat >= std::ssize(hands_) || is_closed_to(hands_[seat], by)) {
        throw InputError(translated("That player's cards can't be changed now."));
    }
    return hands_[seat];
}

Bilingual Dealer::why_too_few(int drawn) const {
    const std::size_t needed = drawn * hands_.size();
    return flawed_cards_ == 0
               ? translated("The deck has too few cards to deal: {}, and this table needs {}.", sound_cards_, needed)
               : translated(
                     "The deck has too few cards to deal: {}, not counting {} that can't be built, and this table "
                     "needs {}.",
                     sound_cards_, flawed_cards_, needed);
}

void Dealer::enter(Seat seat, std::vector<Card> cards, Claim by) {
    check_cards(cards, cards_each_, options_.colours);
    open_to(seat, by) = {.cards = std::move(cards), .owner = by};
    draws_[seat].in_hand = false;
}

void Dealer::deal(Seat seat, Claim by) {
    Hand& hand = open_to(seat, by);
    const int drawn = cards_to_draw(options_, cards_each_);
    Draw& draw = draws_[seat];
    if (draw.cards.empty() || draw.by != by) {
        if (std::ssize(pile_) + std::ssize(draw.cards) < drawn) {
            throw InputError(why_too_few(drawn));
        }
        pile_.insert(pile_.end(), draw.cards.begin(), draw.cards.end());
        draw = {{pile_.begin(), pile_.begin() + drawn}, by};
        pile_.erase(pile_.begin(), pile_.begin() + drawn);
    }
    hand = {.owner = by};
    // A phone can peek with one press. At the laptop, each player has to be called to see their cards.
    const bool to_be_seen = by == on_the_laptop && !cards_are_open(options_);
    (drawn > cards_each_ || to_be_seen ? hand.offered : hand.cards) = draw.cards;
    draw.in_hand = true;
}

void Dealer::keep(Seat seat, int index, Claim by) {
    Hand& hand = open_to(seat, by);
    if (is_offered_to(hand, by) && index >= 0 && index < std::ssize(hand.offered)) {
        hand.cards = cards_each_ == 1 ? std::vector{hand.offered[index]} : hand.offered;
        hand.offered.clear();
    }
}

void Dealer::clear(Seat seat) {
    open_to(seat, on_the_laptop) = {};
    draws_[seat].in_hand = false;
}

void Dealer::remove(Seat seat) {
    hands_.erase(hands_.begin() + seat);
    draws_.erase(draws_.begin() + seat);
}

}  // namespace molus
