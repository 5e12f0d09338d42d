#pragma once

#include <map>
#include <set>

#include "ui/phone/seats.h"

namespace molus {

/// What follows, during a game, from phones that entered a card in one seat and have since taken another.
struct SeatChanges {
    /// From each seat to its card's owner's, where all those concerned have changed places.
    std::map<Seat, Seat> exchanges;
    /// The other seats that such a phone has left or taken. Their cards may be somebody else's.
    std::set<Seat> misplaced;
};

[[nodiscard]] SeatChanges seat_changes(const std::vector<Hand>& hands, const std::vector<std::string>& names,
                                       const PhoneSeats& seats);

}  // namespace molus
