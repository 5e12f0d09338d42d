#pragma once

#include <string>
#include <vector>

#include "engine/setup.h"

namespace molus {

/// What is chosen on the new-game screen for one game.
struct Plan {
    /// Clockwise. A blank name becomes "Player 2", and a repeated one gets a number.
    std::vector<std::string> names;
    Options options;
    std::optional<Seat> first;  ///< If empty: left of whoever began the last game, or by lot.
    int cards_each = 1;
    bool hints_allowed = false;

    bool operator==(const Plan&) const = default;
};

[[nodiscard]] std::vector<std::string> distinct_names(const std::vector<std::string>& names);
/// The plan with names that can be told apart. Throws InputError if no game can be played with it.
[[nodiscard]] Plan tidied(Plan plan);
/// The plan of an existing game. What a set-up does not say is kept from the earlier plan.
[[nodiscard]] Plan plan_of(const Setup& setup, Plan earlier);

}  // namespace molus
