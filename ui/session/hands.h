#pragma once

#include "engine/deck.h"
#include "ui/phone/hand.h"
#include "ui/session/plan.h"

namespace molus {

/// The players' cards before a game, as they are entered or dealt. What can't be done throws InputError.
class Hands {
public:
    Hands() = default;
    Hands(const Plan& plan, Deck deck, std::uint64_t seed);

    void enter(Seat seat, std::vector<Card> cards, Claim by);
    /// Asking again gives the same cards, so nobody can shop for an easy one.
    void deal(Seat seat, Claim by);
    void keep(Seat seat, int index, Claim by);
    void clear(Seat seat);
    void remove(Seat seat);

    [[nodiscard]] const std::vector<Hand>& all() const { return hands_; }
    [[nodiscard]] bool are_complete() const;
    [[nodiscard]] bool was_dealt(Seat seat) const { return dealt_.at(seat); }

private:
    Hand& open_to(Seat seat, Claim by);

    Options options_;
    int cards_each_ = 1;
    Deck deck_;
    std::uint64_t seed_ = 0;
    std::vector<std::vector<Card>> draws_;  ///< By seat; empty until somebody asks to be dealt.
    std::vector<Hand> hands_;
    std::vector<bool> dealt_;
};

}  // namespace molus
