#pragma once

#include "engine/views.h"

namespace molus {

/// A legal move after which one of the cards' symbols is on the table.
[[nodiscard]] std::optional<Move> move_to_symbol(const Position& position, const std::vector<Card>& cards,
                                                 Laying laying);

/// For that seat's eyes only, and it uses no card that the seat can't see. It avoids handing the next player an open
/// card's symbol. In elimination it works towards the others' symbols and avoids the seat's own.
/// Nothing once the game is over or the seat is out.
[[nodiscard]] std::optional<Move> hint(const PublicView& view, Seat seat, const std::vector<Card>& cards);

}  // namespace molus
