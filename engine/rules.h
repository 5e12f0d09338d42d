#pragma once

#include "engine/game_state.h"

namespace molus {

/// The set-up must have been checked.
[[nodiscard]] GameState opening_state(const Setup& setup);

/// The next player clockwise who is still in.
[[nodiscard]] Seat next_in(const GameState& state, Seat seat);

/// False only for a player who has had their turn in the last round.
[[nodiscard]] bool has_turn_left(const GameState& state, Seat seat);

/// The player to move has had their turn, and left this position. Gives what follows from it.
[[nodiscard]] std::vector<Event> take_turn(GameState& state, const Options& options, Position position);

/// Applies the rules for endings to a game that has not ended, passing the turn if that is still to be done.
[[nodiscard]] std::vector<Event> settle(GameState& state, const Options& options);

}  // namespace molus
