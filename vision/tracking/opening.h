#pragma once

#include "vision/tracking/table_memory.h"

namespace molus {

/// The odds that something is a stone, and the diamond.
[[nodiscard]] double diamond_chance(const SeenStone& seen);

/// Seeks the game's figure in a picture of which nothing is remembered.
[[nodiscard]] std::optional<TableMemory> find_game(const Glance& glance, const Figure& game);

/// Whether the picture shows the diamond with no stone beside it, as at the start of a game.
[[nodiscard]] bool shows_lone_diamond(const Glance& glance);

/// A lone diamond is easy to miss or to mistake, but the first move gives it away: it is the old thing that a new
/// stone has been laid beside, away from the pool. Nothing, unless that is somewhere else than `believed`.
[[nodiscard]] std::optional<TableMemory> find_by_first_move(const Glance& glance, const Surroundings& around,
                                                            Cell diamond, std::optional<Pixel> believed);

}  // namespace molus
