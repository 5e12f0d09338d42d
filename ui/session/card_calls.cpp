#include "ui/session/card_calls.h"

#include <algorithm>

#include "ui/text/phrase.h"

namespace molus {

bool asks_for_the_box(const Snapshot& now) {
    for (std::size_t seat = 0; seat < now.seats.size(); ++seat) {
        if (!now.people[seat].computer && (now.seats[seat].has_cards || now.seats[seat].choosing)) {
            return false;
        }
    }
    return now.deck.stand_in;
}

std::optional<Seat> seat_called(const Snapshot& now) {
    std::optional<Seat> next;
    for (Seat seat = 0; seat < std::ssize(now.seats); ++seat) {
        const SeatStatus& status = now.seats[seat];
        if (!status.has_cards && !status.on_phone && (!next || status.goes_next)) {
            next = seat;
        }
    }
    return next;
}

std::string card_round_call(const Snapshot& now) {
    if (now.stage != Stage::cards || now.shows_cards) {
        return {};
    }
    const std::optional<Seat> seat = seat_called(now);
    if (!seat) {
        return std::ranges::all_of(now.seats, &SeatStatus::has_cards) ? tr("Everybody is ready")
                                                                      : tr("Choose your cards on the phones.");
    }
    const std::string& name = now.plan.names[*seat];
    std::string words = asks_for_the_box(now) ? tr("Do you have the box?") + " " : "";
    words += now.seats[*seat].choosing ? tr("{}, come and see what you were dealt.", name)
                                       : tr("{}, come and choose your card.", name);
    const bool has_several_people =
        std::ranges::count_if(now.people, [](const Profile& person) { return !person.computer; }) > 1;
    return has_several_people && !cards_are_open(now.plan.options) ? words + " " + tr("Everybody else, look away!")
                                                                   : words;
}

}  // namespace molus
