#pragma once

#include "ui/session/dealer.h"
#include "ui/storage/stored_game.h"

namespace molus {

/// How far the players have come between the plan and the game. It holds hidden cards.
struct StoredSetUp {
    struct Place {
        ProfileId person = 0;
        std::string phone;  ///< The token of the phone that has the cards. Empty for the laptop.
        Hand hand;          ///< Neither this nor the draw has its claim, which lasts only for one launch.
        Dealer::Draw draw;
        bool operator==(const Place&) const = default;
    };

    Plan plan;
    bool is_rematch = false;
    bool is_aimed = false;
    std::vector<Place> places;  ///< One for each of the plan's names.

    bool operator==(const StoredSetUp&) const = default;
};

[[nodiscard]] std::string to_json(const StoredSetUp& set_up);
/// Throws InputError.
[[nodiscard]] StoredSetUp parse_set_up(std::string_view bytes);

}  // namespace molus
