#pragma once

#include "ui/text/landmarks.h"

// What the referee says of its own work: what it sees, what it has put right, and what it asks.

namespace molus {

/// "Watching", "Hand in view".
[[nodiscard]] std::string describe(Attention attention);
/// Why the referee can't follow, and what to change.
[[nodiscard]] std::string describe(Hindrance hindrance);
/// That scattered stones are nobody's foul. `describe_remedy` tells the rest.
[[nodiscard]] std::string describe_accident();
/// One sentence for all its entries: "Ala missed a turn, and we play on."
[[nodiscard]] std::string describe(const Amendment& amendment, Names names);
/// "I took that for Ala's move."
[[nodiscard]] std::string describe(const Attribution& attribution, Names names);
/// The players' correction of that: "That was Ola's move."
[[nodiscard]] std::string describe_reattribution(Seat seat, Names names);
/// "Ala, have you changed your mind?"
[[nodiscard]] std::string describe(const Question& question, Names names);
/// The label of one of the question's answers, or of "none of these". No two are the same: where the moves sound
/// alike, it says where they are.
[[nodiscard]] std::string describe_answer(const Question& question, std::optional<std::size_t> index,
                                          const Surroundings& around);
/// The cells that an answer's moves change, in order.
[[nodiscard]] std::vector<Cell> cells_of_moves(const std::vector<Entry>& entries);

}  // namespace molus
