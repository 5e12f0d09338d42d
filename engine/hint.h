#pragma once

#include "engine/game.h"

namespace molus {

/// An estimate of the moves that one player alone would need to build the symbol; 0 only if it is on the table.
[[nodiscard]] int moves_to_symbol(const Position& position, const Card& card, Laying laying);

/// The legal move that brings any of the cards' symbols nearest, or nothing if there is no legal move.
[[nodiscard]] std::optional<Move> nearest_move(const Position& position, const std::vector<Card>& cards, Laying laying);

/// For that seat's eyes only, and it uses no card that the seat can't see. In elimination it works towards the others'
/// symbols and never completes the seat's own. Nothing once the game is over or the seat is out.
[[nodiscard]] std::optional<Move> hint(const Game& game, Seat seat);

}  // namespace molus
