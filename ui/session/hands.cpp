#include "ui/session/hands.h"

#include <algorithm>

#include "engine/input_error.h"
#include "ui/text/phrase.h"

namespace molus {

Hands::Hands(const Plan& plan, Deck deck, std::uint64_t seed)
    : options_(plan.options),
      cards_each_(plan.cards_each),
      deck_(std::move(deck)),
      seed_(seed),
      hands_(plan.names.size()),
      dealt_(plan.names.size()) {}

Hand& Hands::open_to(Seat seat, Claim by) {
    if (seat < 0 || seat >= std::ssize(hands_) || is_closed_to(hands_[seat], by)) {
        throw InputError(Phrase{"That player's cards can't be changed now.", "Teraz nie można zmienić tych kart."}());
    }
    return hands_[seat];
}

void Hands::enter(Seat seat, std::vector<Card> cards, Claim by) {
    check_cards(cards, cards_each_, options_.colours);
    open_to(seat, by) = {.cards = std::move(cards), .owner = by};
    dealt_[seat] = false;
}

void Hands::deal(Seat seat, Claim by) {
    Hand& hand = open_to(seat, by);
    const int drawn = cards_to_draw(options_, cards_each_);
    if (draws_.empty()) {
        if (std::ssize(deck_.cards) < drawn * std::ssize(hands_)) {
            throw InputError(
                Phrase{"The deck has too few cards to deal.", "W talii jest za mało kart, żeby je rozdać."}());
        }
        draws_ = molus::deal(deck_, static_cast<int>(hands_.size()), drawn, seed_);
    }
    hand = {.owner = by};
    (drawn > cards_each_ ? hand.offered : hand.cards) = draws_[seat];
    dealt_[seat] = true;
}

void Hands::keep(Seat seat, int index, Claim by) {
    Hand& hand = open_to(seat, by);
    if (index >= 0 && index < std::ssize(hand.offered)) {
        hand.cards = {hand.offered[index]};
        hand.offered.clear();
    }
}

void Hands::clear(Seat seat) {
    open_to(seat, on_the_laptop) = {};
    dealt_[seat] = false;
}

void Hands::remove(Seat seat) {
    hands_.erase(hands_.begin() + seat);
    dealt_.erase(dealt_.begin() + seat);
    if (!draws_.empty()) {
        draws_.erase(draws_.begin() + seat);
    }
}

bool Hands::are_complete() const {
    return std::ranges::none_of(hands_, [](const Hand& hand) { return hand.cards.empty(); });
}

}  // namespace molus
