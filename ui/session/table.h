#pragma once

#include <random>

#include "ui/phone/seats.h"
#include "ui/session/group.h"
#include "ui/session/plan.h"

namespace molus {

/// Who plays, and with what: all of an evening that outlasts its stages.
struct Table {
    Table(const Store& kept_in, const Settings& settings, std::uint64_t seed);

    void adopt(Plan next);
    /// A deck that is gone or empty gives way to the stand-in.
    void use_deck(std::string id);
    /// Makes the plan's players the evening's.
    void seat_group();
    /// Their seat and their phone go; the plan stays as it is.
    void strike_from_evening(Seat seat);
    /// From the plan as well.
    void send_home(Seat seat);
    /// Throws InputError unless the plan has this seat.
    [[nodiscard]] Claim holder_of(Seat seat) const;
    /// One for each of the plan's names.
    [[nodiscard]] std::vector<Profile> people() const;

    Store store;
    PhoneSeats seats;
    std::mt19937_64 lots;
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
