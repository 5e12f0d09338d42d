#pragma once

#include "vision/tracking/decide.h"

namespace molus {

/// Offers the foul-free hypotheses that are close to the leader, if any has something to enter.
[[nodiscard]] std::optional<Question> ask_which_move(const Hypotheses& hypotheses, const Hypothesis& leader,
                                                     const Committed& committed, const Policy& policy);

/// The likeliest repairs for a table that is not the game's.
[[nodiscard]] std::optional<Question> ask_for_repair(const Hypothesis& hypothesis, const MoveSequence& told);

/// What only people can settle about a hypothesis's trouble, if anything.
[[nodiscard]] std::optional<Question> ask_about_trouble(const Hypothesis& hypothesis, bool foul_called);

/// For `Question::touch`: the answer's own stone where that tells it from the others, and never two neighbours.
[[nodiscard]] std::vector<Cell> stones_to_touch(const Question& question, const Figure& lying);

}  // namespace molus
