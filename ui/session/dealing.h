#pragma once

#include "ui/phone/phone_table.h"
#include "ui/session/commands.h"
#include "ui/session/dealer.h"
#include "ui/session/snapshot.h"
#include "ui/session/stored_set_up.h"
#include "ui/session/table.h"

namespace molus {

/// The stage between the plan and the game: the camera is aimed, and then cards are entered or dealt.
/// Aiming shows the live picture, so no card is asked for until it is over.
class Dealing {
public:
    /// A rematch starts by itself once everybody has cards.
    Dealing(Table& table, bool is_rematch);
    /// The table's plan must already be the stored one.
    Dealing(Table& table, const StoredSetUp& stored);

    void on(const command::FinishAiming& /*command*/) { is_aimed_ = true; }
    void on(const command::EnterCards& command);
    void on(const command::Deal& command);
    void on(const command::Keep& command);
    void on(const command::ClearCards& command);
    void on(const command::GoNext& command) { goes_next_ = command.seat; }

    /// Deals to all of these seats, or throws InputError and deals to none.
    void deal_to(const std::vector<Seat>& seats);
    /// After a change of deck. Cards that are already in hand stay.
    void shuffle() { dealer_.shuffle(table_.deck, table_.rng()); }
    /// After a change of colours, since the cards in hand have the old ones.
    void reset_cards() { dealer_ = Dealer(table_.plan, table_.deck, table_.rng()); }
    /// Clears the cards that were entered by a phone which has lost its seat.
    void drop_cards_of_lost_phones();
    void remove(Seat seat) {
        dealer_.remove(seat);
        goes_next_.reset();
    }

    [[nodiscard]] const Dealer& dealer() const { return dealer_; }
    [[nodiscard]] bool is_rematch() const { return is_rematch_; }
    [[nodiscard]] StoredSetUp stored() const;
    [[nodiscard]] bool has_all_cards() const;
    /// The computers get their cards here. Throws InputError while anybody else's are missing.
    [[nodiscard]] Setup setup() const;

    [[nodiscard]] Stage stage() const { return is_aimed_ ? Stage::cards : Stage::aiming; }
    void show_in(Snapshot& snapshot) const;
    void show_in(PhoneTable& secrets) const;

private:
    [[nodiscard]] bool is_ready(Seat seat) const;
    [[nodiscard]] std::optional<LocalizedText> why_no_deal() const;
    void check_deck() const;
    /// Throws InputError while aiming, for a computer's seat, and for a phone that does not hold this seat.
    [[nodiscard]] Dealer& dealer_for(Seat seat, Claim by);

    Table& table_;
    Dealer dealer_;
    bool is_rematch_;
    bool is_aimed_ = false;
    std::optional<Seat> goes_next_;
};

}  // namespace molus
