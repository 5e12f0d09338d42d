#pragma once

#include <functional>
#include <memory>

#include "engine/deck.h"
#include "engine/views.h"
#include "ui/people/profile.h"
#include "ui/phone/hand.h"
#include "ui/text/computer_turn.h"
#include "vision/sources/source.h"

namespace molus {

/// The table at one instant, secrets and all. Each reply takes from it only what its seat may know.
struct PhoneTable {
    std::vector<std::string> names;
    std::vector<Profile> people;  ///< One for each name.
    Options options;
    Deck deck;
    int cards_each = 1;
    bool hints_allowed = false;
    bool taking_cards = false;
    std::optional<LocalizedText> why_no_deal;
    std::vector<Hand> hands;  ///< One for each name.

    bool has_game = false;  ///< Also after its end.
    PublicView view;
    RefereeStatus status;
    bool paused = false;
    std::optional<ComputerTurn> computer_turn;
    std::optional<Loss> loss;            ///< Of the camera.
    std::vector<RevealedCard> revealed;  ///< What the table has turned over.
    bool animation = true;

    [[nodiscard]] bool gives_hints_to(Seat seat) const {
        return (hints_allowed || people.at(seat).helped) && !people.at(seat).computer;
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
