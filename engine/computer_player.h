#pragma once

#include "engine/deck.h"
#include "engine/level.h"
#include "engine/views.h"

namespace molus {

/// A legal move for the player to move, whose view `own` must be. Nothing if the game is over or there is no such move.
///
/// The others' hidden cards are guessed to be from the deck, though they need not be. One seed gives one move on any
/// machine, and the same move again after an undo. Two alike are swapped only if nothing else is legal, since nobody
/// could see that move made.
[[nodiscard]] std::optional<Move> computer_move(const PublicView& view, const SeatView& own, const Deck& deck,
                                                Level level, std::uint64_t seed);

}  // namespace molus
