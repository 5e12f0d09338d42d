#pragma once

#include <random>

#include "ui/phone/phone_table.h"
#include "ui/phone/seats.h"
#include "ui/session/dealer.h"
#include "ui/session/group.h"
#include "ui/session/match.h"

namespace molus {

/// Leads an evening from the plan through the cards to a game, and round again.
/// What can't be done at this stage throws InputError.
class Table {
public:
    Table(Store store, const Settings& settings, PhoneSeats& seats, std::uint64_t seed);

    [[nodiscard]] Stage stage() const;
    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] bool is_demo() const { return demo_; }
    [[nodiscard]] bool can_resume() const { return resumable_.has_value(); }
    /// A rematch needs no further press once its cards are in.
    [[nodiscard]] bool starts_by_itself() const { return rematch_ && taking_cards_; }

    /// Cards that are already in hand stay. A deck that is gone or empty gives way to the stand-in.
    void use_deck(std::string id);
    void set_up(Plan plan);
    /// A phone must still hold the seat for which it speaks.
    [[nodiscard]] Dealer& dealer_for(Seat seat, Claim by);
    /// Phones get their own cards.
    void deal_to_the_rest();
    void start();
    void start(const Setup& setup);
    void start_demo(const Setup& setup);
    void resume(bool go_on);

    [[nodiscard]] Match* match() const { return match_.get(); }
    /// After each change to the game.
    void update_tally();

    void rematch();
    void new_game();
    void new_group();
    /// From the evening, and from a game that has not begun.
    void send_home(Seat seat);
    void allow_hints(bool allowed) { plan_.hints_allowed = allowed; }

    /// The snapshot's `phones` must be set.
    void show_in(Snapshot& snapshot) const;
    [[nodiscard]] PhoneTable secrets() const;

private:
    void adopt(Plan plan);
    void seat_group();
    void strike_from_evening(Seat seat);
    void play(Game game, std::optional<Journal> journal, std::vector<Recorded> moments = {});
    void end_match();

    Store store_;
    PhoneSeats& seats_;
    std::mt19937_64 lots_;
    Group group_;
    std::optional<GameSummary> resumable_;

    Plan plan_;
    Plan plan_before_demo_;
    std::string deck_id_;
    Deck deck_;
    Dealer dealer_;
    std::unique_ptr<Match> match_;
    bool taking_cards_ = false;
    bool rematch_ = false;
    bool demo_ = false;
};

}  // namespace molus
