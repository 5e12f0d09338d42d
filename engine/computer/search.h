#pragma once

#include "engine/computer/guesses.h"

namespace molus {

/// The move that does best in playouts, each with cards drawn from the guesses. The player to move must have a move
/// that changes the figure near the diamond.
[[nodiscard]] NearMove searched_move(const PublicView& view, const CardGuesses& guesses, Rng& rng);

}  // namespace molus
