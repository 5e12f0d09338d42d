#pragma once

#include <functional>
#include <memory>

#include "ui/phone/hand.h"
#include "ui/session/snapshot.h"

namespace molus {

/// A snapshot, and the hidden cards at the same instant. A reply may include only the cards of its own seat.
struct PhoneTable {
    std::shared_ptr<const Snapshot> shown;
    std::vector<Hand> hands;  ///< By seat.
    std::optional<LocalizedText> why_no_deal;

    [[nodiscard]] bool gives_hints_to(Seat seat) const {
        const Profile& person = shown->people.at(seat);
        return (shown->plan.hints_allowed || person.helped) && !person.computer;
    }
};

/// Callbacks into the session. They are called on the server's thread, and must not block.
struct PhoneHost {
    std::function<std::shared_ptr<const PhoneTable>()> table;
    std::function<void(Seat, std::vector<Card>, Claim, bool drawn)> enter_cards;
    std::function<void(Seat, Claim)> deal;
    std::function<void(Seat, int index, Claim)> keep;
    std::function<void(const Question&, std::optional<std::size_t> index)> answer;
    std::function<void()> seats_changed;
};

}  // namespace molus
