#pragma once

#include <map>
#include <set>

#include "ui/phone/seats.h"

namespace molus {

/// What follows, during a game, from phones that entered a card in one seat and have since taken another.
struct SeatChanges {
    /// From a phone's old seat to its new one, where the changes form a cycle, so the cards can follow their owners.
    std::map<Seat, Seat> exchanges;
    /// The other seats that such a phone has left or taken. Their cards may be somebody else's.
    std::set<Seat> misplaced;
    /// The seats that their own phones have taken again.
    std::set<Seat> returned;
};

[[nodiscard]] SeatChanges seat_changes(const std::vector<Hand>& hands, const std::vector<std::string>& names,
                                       const PhoneSeats& seats);

}  // namespace molus
