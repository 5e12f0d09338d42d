#pragma once

#include "ui/text/wording.h"

namespace molus {

/// A computer player's move, while it waits for somebody to lay it. None of it is secret.
struct ComputerTurn {
    Seat seat = 0;
    Move move;
    bool is_correction = false;  ///< Something else was done in its place.
    /// The table must first be put back as the game has it. Only those who move by mouse can go on meanwhile.
    bool waits_for_table = false;
    /// For `remedy_arrows`: how the table differs from the figure after the move. While `waits_for_table`, the game's
    /// figure stands in for the table.
    std::vector<Difference> to_do;
    bool operator==(const ComputerTurn&) const = default;
};

/// "Robot's turn", or "Not quite. Robot chose another move."
[[nodiscard]] std::string describe(const ComputerTurn& turn, Names names);
/// What people are asked to do: "Add a red stone on the marked spot."
[[nodiscard]] std::string describe_task(const ComputerTurn& turn);

}  // namespace molus
