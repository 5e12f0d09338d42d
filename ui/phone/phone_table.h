#pragma once

#include <functional>
#include <memory>

#include "ui/phone/hand.h"
#include "ui/session/snapshot.h"

namespace molus {

/// A snapshot with the secrets of the same instant. Each reply takes from those only what its seat may know.
struct PhoneTable {
    std::shared_ptr<const Snapshot> shown;
    std::vector<Hand> hands;  ///< By seat.
    std::optional<LocalizedText> why_no_deal;

    [[nodiscard]] bool gives_hints_to(Seat seat) const {
        const Profile& person = shown->people.at(seat);
        return (shown->plan.hints_allowed || person.helped) && !person.computer;
    }
};

/// What phones need of the program behind them. They call these from threads of their own, and none may wait.
struct PhoneHost {
    std::function<std::shared_ptr<const PhoneTable>()> table;
    std::function<void(Seat, std::vector<Card>, Claim, bool drawn)> enter_cards;
    std::function<void(Seat, Claim)> deal;
    std::function<void(Seat, int index, Claim)> keep;
    std::function<void(const Question&, std::optional<std::size_t> index)> answer;
    std::function<void()> seats_changed;
};

}  // namespace molus
