#pragma once

#include <deque>

#include "engine/base/localized_text.h"
#include "engine/deck.h"
#include "ui/phone/hand.h"
#include "ui/session/plan.h"

namespace molus {

/// The players' cards before a game, as they are entered or dealt. What can't be done throws InputError.
class Dealer {
public:
    /// The cards that were dealt to one seat.
    struct Draw {
        std::vector<Card> cards;
        Claim by = no_phone;
        bool in_hand = false;  ///< False once the seat is cleared, or cards are entered in place of these.
        bool is_seen = false;
        bool operator==(const Draw&) const = default;
    };

    Dealer(const Plan& plan, const Deck& deck, std::uint64_t seed);

    /// Deals from this deck from now on, without repeats and the cards that can't be built.
    void shuffle(const Deck& deck, std::uint64_t seed);

    /// Why the deck can't serve this many people. It does not depend on their cards, so it gives none away.
    [[nodiscard]] std::optional<LocalizedText> why_too_few(std::size_t people) const;

    /// Anybody who has been dealt one of these cards, and has not looked yet, gets another.
    void enter(Seat seat, std::vector<Card> cards, Claim by, bool drawn);
    /// Asking again gives the same cards, so nobody can shop for an easy one. Whoever asks next for the same seat
    /// gets others, since these have been seen. Nobody is dealt a card that another player holds.
    void deal(Seat seat, Claim by, bool is_seen);
    void keep(Seat seat, int index, Claim by);
    void clear(Seat seat);
    void remove(Seat seat);
    /// For use during a game, when the cards themselves are in the `Game`.
    void set_owner(Seat seat, Claim owner) { hands_.at(seat).owner = owner; }
    void restore(Seat seat, Hand hand, Draw draw) {
        hands_.at(seat) = std::move(hand);
        draws_.at(seat) = std::move(draw);
    }

    [[nodiscard]] const std::vector<Hand>& hands() const { return hands_; }
    [[nodiscard]] const std::vector<Draw>& draws() const { return draws_; }
    [[nodiscard]] bool was_dealt(Seat seat) const { return draws_.at(seat).in_hand; }
    [[nodiscard]] bool has_looked(Seat seat) const { return draws_.at(seat).is_seen; }

private:
    Hand& hand_to_change(Seat seat, Claim by);
    [[nodiscard]] bool is_held_by_another(const Card& card, Seat seat) const;
    /// Fills up the seat's draw, and replaces any of its cards that others hold.
    void fill_draw(Seat seat);
    void hand_out(Seat seat);

    Options options_;
    int cards_each_ = 1;
    std::size_t flawed_cards_ = 0;
    std::deque<Card> pile_;  ///< A card that is dealt goes to the bottom.
    std::vector<Hand> hands_;
    std::vector<Draw> draws_;
};

}  // namespace molus
