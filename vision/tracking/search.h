#pragma once

#include "vision/tracking/table_memory.h"

namespace molus {

/// Seeks the game's figure in a picture of which nothing is remembered.
[[nodiscard]] std::optional<TableMemory> find_game(const Glance& glance, const Figure& game);

/// Whether the picture shows the diamond with no stone beside it, as at the start of a game.
[[nodiscard]] bool shows_lone_diamond(const Glance& glance);

}  // namespace molus
