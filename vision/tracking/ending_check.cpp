#include "vision/tracking/ending_check.h"

#include <algorithm>

#include "engine/views.h"

namespace molus {
namespace {

constexpr double worst_tolerated_lead = -1.5;  // Nats. Higher holds up true wins; lower lets a misread end a game.

std::vector<Seat> decided_seats(const Game& before, const Game& after) {
    std::vector<Seat> seats;
    const Standing& now = after.standing();
    for (std::size_t seat = 0; seat < now.presence.size(); ++seat) {
        const bool went_out = now.presence[seat] != before.standing().presence[seat];
        const bool won = now.outcome && now.outcome->winner == static_cast<Seat>(seat);
        if (went_out || won) {
            seats.push_back(static_cast<Seat>(seat));
        }
    }
    return seats;
}

bool stone_holds(Cell cell, Colour colour, const Sighting& sighting, const TableMemory& memory) {
    const auto sight = sighting.cells.find(cell);
    if (sight == sighting.cells.end()) {
        return false;
    }
    const double lead = sight->second.seen.lead_of(colour);
    const auto support = support_for(memory, cell, colour);
    if (!support) {
        // The diamond is the hardest to see, and the rest of its swap has shown where it went.
        return lead > worst_tolerated_lead || (colour == Colour::diamond && !sight->second.stone);
    }
    // A stone that has not stirred is also vouched for by the earlier looks at it.
    const double earlier = sight->second.inertia > 0 ? *support : lead;
    return (sight->second.stone ? (lead + earlier) / 2 : earlier) > worst_tolerated_lead;
}

}  // namespace

bool decides_anything(const Game& before, const Game& after) {
    return after.is_over() || !decided_seats(before, after).empty();
}

bool deciding_symbols_hold(const Game& before, const Game& after, const Sighting& sighting, const TableMemory& memory) {
    return std::ranges::all_of(decided_seats(before, after), [&](Seat seat) {
        const auto symbol = seat_view(after, seat).symbol;
        return !symbol || std::ranges::all_of(symbol->cells, [&](Cell cell) {
            return stone_holds(cell, after.position().figure.at(cell), sighting, memory);
        });
    });
}

}  // namespace molus
