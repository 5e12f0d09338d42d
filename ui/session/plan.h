#pragma once

#include <string>
#include <vector>

#include "engine/setup.h"

namespace molus {

/// All that is chosen on the new-game screen.
struct Plan {
    /// Clockwise. A blank name becomes "Player 2", and a repeated one gets a number.
    std::vector<std::string> names;
    Options options;
    std::optional<Seat> first;  ///< If empty: left of whoever began the last game, or by lot.
    int cards_each = 1;
    std::string deck;  ///< A stored deck's id; empty for the stand-in.
    bool hints_allowed = false;

    bool operator==(const Plan&) const = default;
};

[[nodiscard]] std::vector<std::string> distinct_names(const std::vector<std::string>& names);
/// The plan with names that can be told apart. Throws InputError if no game can be played with it.
[[nodiscard]] Plan tidied(Plan plan);
/// Of a game that was set up elsewhere. What a set-up does not say is kept from the earlier plan.
[[nodiscard]] Plan plan_of(const Setup& setup, Plan earlier);

}  // namespace molus
