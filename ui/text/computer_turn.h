#pragma once

#include "ui/text/wording.h"

namespace molus {

/// A computer player's move, while it waits for somebody to lay it. None of it is secret.
struct ComputerTurn {
    Seat seat = 0;
    Move move;
    bool is_correction = false;  ///< Something else was done in its place.
    /// From the table as it lies to the figure after the move, for `remedy_arrows`.
    std::vector<Difference> to_do;
    bool operator==(const ComputerTurn&) const = default;
};

/// "Robot's turn", or "Not quite. Robot chose another move."
[[nodiscard]] std::string describe(const ComputerTurn& turn, Names names);
/// What people are asked to do: "Add a red stone on the marked spot."
[[nodiscard]] std::string describe_task(const ComputerTurn& turn);

}  // namespace molus
