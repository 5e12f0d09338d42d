#pragma once

#include <deque>

#include "engine/bilingual.h"
#include "engine/deck.h"
#include "ui/phone/hand.h"
#include "ui/session/plan.h"

namespace molus {

/// The players' cards before a game, as they are entered or dealt. What can't be done throws InputError.
class Dealer {
public:
    Dealer(const Plan& plan, const Deck& deck, std::uint64_t seed);

    /// Deals from this deck from now on, without the cards that are out and those that can't be built.
    void shuffle(const Deck& deck, std::uint64_t seed);

    void enter(Seat seat, std::vector<Card> cards, Claim by);
    /// Asking again gives the same cards, so nobody can shop for an easy one. Whoever asks next for the same seat
    /// gets others, since these have been seen.
    void deal(Seat seat, Claim by);
    void keep(Seat seat, int index, Claim by);
    void clear(Seat seat);
    void remove(Seat seat);
    /// For a game that is taken up again, which has the cards itself.
    void hand_back(Seat seat, Claim owner) { hands_.at(seat).owner = owner; }

    [[nodiscard]] const std::vector<Hand>& hands() const { return hands_; }
    [[nodiscard]] bool was_dealt(Seat seat) const { return draws_.at(seat).in_hand; }

private:
    struct Draw {
        std::vector<Card> cards;
        Claim by = on_the_laptop;
        bool in_hand = false;  ///< Not since replaced by cards that were entered.
    };

    Hand& open_to(Seat seat, Claim by);
    [[nodiscard]] Bilingual why_too_few(int drawn) const;

    Options options_;
    int cards_each_ = 1;
    std::size_t sound_cards_ = 0;
    std::size_t flawed_cards_ = 0;
    std::deque<Card> pile_;
    std::vector<Hand> hands_;
    std::vector<Draw> draws_;
};

}  // namespace molus
