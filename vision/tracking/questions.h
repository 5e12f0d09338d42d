#pragma once

#include "vision/tracking/decide.h"

namespace molus {

/// Offers the lawful histories that are close to the leader, if any has something to enter.
[[nodiscard]] std::optional<Question> ask_which_move(const Histories& histories, const History& leader,
                                                     const Committed& model, const Policy& policy);

/// The likeliest repairs for a table that is not the game's.
[[nodiscard]] std::optional<Question> ask_for_repair(const History& history, const Line& told);

/// What only people can settle about a history's trouble, if anything.
[[nodiscard]] std::optional<Question> ask_about_trouble(const History& history, bool foul_called);

}  // namespace molus
