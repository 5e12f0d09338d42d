#pragma once

#include <functional>
#include <memory>

#include "engine/deck.h"
#include "engine/views.h"
#include "ui/people/profile.h"
#include "ui/phone/hand.h"
#include "ui/text/language.h"
#include "vision/outlook.h"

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
    std::vector<Hand> hands;  ///< One for each name.

    std::shared_ptr<const Game> game;  ///< Null between games.
    PublicView view;
    Outlook outlook;
    bool paused = false;
};

/// What phones need of the program behind them. They call these from threads of their own, and none may wait.
struct PhoneHost {
    std::function<std::shared_ptr<const PhoneTable>()> table;
    std::function<void(Seat, std::vector<Card>, Claim)> enter_cards;
    std::function<void(Seat, Claim)> deal;
    std::function<void(Seat, int index, Claim)> keep;
    std::function<void()> seats_changed;
};

}  // namespace molus
