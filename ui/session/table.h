#pragma once

#include <random>

#include "ui/phone/seats.h"
#include "ui/session/group.h"
#include "ui/session/plan.h"

namespace molus {

/// Who plays, and with what: all of an evening that outlasts its stages.
struct Table {
    Table(const Store& storage, const Settings& settings, std::uint64_t seed);

    /// Also loads the deck again, in the plan's colours.
    void set_plan(Plan next);
    /// Falls back on the stand-in if the deck is gone or empty.
    void use_deck(std::string id);
    /// Makes the plan's players the evening's.
    void seat_group();
    /// Also frees their phone's seat. The plan stays as it is.
    void remove_from_evening(Seat seat);
    /// Removes them from the evening and from the plan. Throws InputError unless the plan has this seat.
    void remove_player(Seat seat);
    /// Throws InputError unless the plan has this seat.
    [[nodiscard]] Claim holder_of(Seat seat) const;
    /// One for each of the plan's names.
    [[nodiscard]] std::vector<Profile> people() const;

    Store store;
    PhoneSeats seats;
    std::mt19937_64 rng;
    Group group;
    std::optional<GameSummary> resumable;
    Plan plan;
    std::string deck_id;
    Deck deck;
    std::vector<Profile> guests;  ///< By seat, in a game that is not stored. They are on no roster.
};

/// Throws the InputError for a command that does not fit the stage of the evening.
[[noreturn]] void refuse_at_this_stage();
/// Likewise for going on with a game that is over, and whose cards are no secret any more.
[[noreturn]] void refuse_game_of_known_cards();

}  // namespace molus
