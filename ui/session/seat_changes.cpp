#include "ui/session/seat_changes.h"

#include <algorithm>

namespace molus {

SeatChanges seat_changes(const std::vector<Hand>& hands, const std::vector<std::string>& names,
                         const PhoneSeats& seats) {
    SeatChanges changes;
    std::map<Seat, Seat> moves;
    for (Seat seat = 0; seat < std::ssize(hands); ++seat) {
        const auto taken = std::ranges::find(names, seats.seat_taken_after(hands[seat].owner));
        if (taken != names.end() && *taken != names[seat]) {
            moves[seat] = static_cast<Seat>(taken - names.begin());
        } else if (taken != names.end()) {
            changes.returned.insert(seat);
        }
    }
    for (const auto& [from, to] : moves) {
        Seat reached = to;
        for (std::size_t step = 0; step < moves.size() && reached != from && moves.contains(reached); ++step) {
            reached = moves.at(reached);
        }
        if (reached == from) {
            changes.exchanges[from] = to;
            continue;
        }
        changes.misplaced.insert(from);
        // At the laptop, a card is entered by whoever was called by name.
        if (hands[to].owner != no_phone) {
            changes.misplaced.insert(to);
        }
    }
    return changes;
}

}  // namespace molus
