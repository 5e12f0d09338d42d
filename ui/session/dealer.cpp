#include "ui/session/dealer.h"

#include <algorithm>

#include "engine/base/input_error.h"

namespace molus {
namespace {

template <typename Cards>
bool is_among(const Card& card, const Cards& cards) {
    return std::ranges::any_of(cards, [&](const Card& other) { return are_alike(card, other, {}); });
}

}  // namespace

Dealer::Dealer(const Plan& plan, const Deck& deck, std::uint64_t seed)
    : options_(plan.options), cards_each_(plan.cards_each), hands_(plan.names.size()), draws_(plan.names.size()) {
    shuffle(deck, seed);
}

void Dealer::shuffle(const Deck& deck, std::uint64_t seed) {
    const std::vector<Card> shuffled = molus::deal(deck, 1, static_cast<int>(deck.cards.size()), seed).front();
    pile_.clear();
    flawed_cards_ = 0;
    for (const Card& card : shuffled) {
        if (flaw_of(card, options_.colours)) {
            ++flawed_cards_;
        } else if (!is_among(card, pile_)) {
            pile_.push_back(card);
        }
    }
    for (Draw& draw : draws_) {
        if (!draw.in_hand) {
            draw = {};
        }
    }
}

Hand& Dealer::hand_to_change(Seat seat, Claim by) {
    if (seat < 0 || seat >= std::ssize(hands_) || is_closed_to(hands_[seat], by)) {
        throw InputError(translated("That player's cards can't be changed now."));
    }
    return hands_[seat];
}

std::optional<LocalizedText> Dealer::why_too_few(std::size_t people) const {
    const std::size_t needed = cards_to_draw(options_, cards_each_) * people;
    if (pile_.size() >= needed) {
        return std::nullopt;
    }
    return flawed_cards_ == 0
               ? translated("The deck has too few cards to deal: {}, and this table needs {}.", pile_.size(), needed)
               : translated(
                     "The deck has too few cards to deal: {}, not counting {} that can't be built, and this table "
                     "needs {}.",
                     pile_.size(), flawed_cards_, needed);
}

void Dealer::enter(Seat seat, std::vector<Card> cards, Claim by, bool drawn) {
    check_cards(cards, cards_each_, options_.colours);
    hand_to_change(seat, by) = {.cards = std::move(cards), .owner = by, .drawn = drawn};
    draws_[seat].in_hand = false;
    // Changing a card that has been seen would tell its player what somebody else holds.
    for (Seat other = 0; other < std::ssize(draws_); ++other) {
        if (draws_[other].in_hand && !draws_[other].is_seen) {
            fill_draw(other);
            hand_out(other);
        }
    }
}

bool Dealer::is_held_by_another(const Card& card, Seat seat) const {
    for (Seat other = 0; other < std::ssize(hands_); ++other) {
        if (other != seat && is_among(card, draws_[other].in_hand ? draws_[other].cards : hands_[other].cards)) {
            return true;
        }
    }
    return false;
}

void Dealer::fill_draw(Seat seat) {
    std::vector<Card> cards = draws_[seat].cards;
    std::erase_if(cards, [&](const Card& card) { return is_held_by_another(card, seat); });
    const int wanted = cards_to_draw(options_, cards_each_);
    for (std::size_t tried = 0; tried < pile_.size() && std::ssize(cards) < wanted; ++tried) {
        std::rotate(pile_.begin(), pile_.begin() + 1, pile_.end());
        if (!is_among(pile_.back(), cards) && !is_held_by_another(pile_.back(), seat)) {
            cards.push_back(pile_.back());
        }
    }
    // After a change to a smaller deck there may be no other card, and the draw stays as it is.
    if (std::ssize(cards) == wanted) {
        draws_[seat].cards = std::move(cards);
    }
}

void Dealer::hand_out(Seat seat) {
    const Draw& draw = draws_[seat];
    Hand& hand = hands_[seat] = {.owner = draw.by};
    // A phone can peek with one press. At the laptop, each player has to be called to see their cards.
    const bool to_be_seen = draw.by == no_phone && !cards_are_open(options_);
    (std::ssize(draw.cards) > cards_each_ || to_be_seen ? hand.offered : hand.cards) = draw.cards;
}

void Dealer::deal(Seat seat, Claim by, bool is_seen) {
    hand_to_change(seat, by);
    Draw& draw = draws_[seat];
    if (draw.by != by) {
        draw = {.by = by};
    }
    if (!draw.in_hand) {
        fill_draw(seat);
    }
    draw.in_hand = true;
    draw.is_seen = draw.is_seen || is_seen;
    hand_out(seat);
}

void Dealer::keep(Seat seat, int index, Claim by) {
    Hand& hand = hand_to_change(seat, by);
    if (is_offered_to(hand, by) && index >= 0 && index < std::ssize(hand.offered)) {
        hand.cards = cards_each_ == 1 ? std::vector{hand.offered[index]} : hand.offered;
        hand.offered.clear();
        draws_[seat].is_seen = true;
    }
}

void Dealer::clear(Seat seat) {
    hand_to_change(seat, no_phone) = {};
    draws_[seat].in_hand = false;
}

void Dealer::remove(Seat seat) {
    hands_.erase(hands_.begin() + seat);
    draws_.erase(draws_.begin() + seat);
}

}  // namespace molus
