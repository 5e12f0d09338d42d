#pragma once

#include "engine/views.h"

namespace molus {

/// The legal move that brings any of the cards' symbols nearest, or nothing if there is no legal move.
[[nodiscard]] std::optional<Move> nearest_move(const Position& position, const std::vector<Card>& cards, Laying laying);

/// For that seat's eyes only, and it uses no card that the seat can't see. In elimination it works towards the others'
/// symbols and never completes the seat's own. Nothing once the game is over or the seat is out.
[[nodiscard]] std::optional<Move> hint(const PublicView& view, Seat seat, const std::vector<Card>& cards);

}  // namespace molus
