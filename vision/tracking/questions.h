#pragma once

#include "engine/game.h"
#include "vision/outlook.h"
#include "vision/tracking/explanation.h"

namespace molus {

/// So many gone at once are not a foul, but somebody clearing the table.
inline constexpr std::size_t many_stones = 3;

[[nodiscard]] std::vector<Entry> as_entries(const std::vector<Move>& moves);

/// Of two quick moves, the first may end the game. The second is then no foul, and is dropped.
[[nodiscard]] bool comes_too_late(const Game& game, const Entry& entry);

/// Enters all that do not come too late; as `Game::enter`.
std::vector<Event> enter_all(Game& game, const std::vector<Entry>& entries);

/// The game after these entries, if it takes them all.
[[nodiscard]] std::optional<Game> tried_on(Game game, const std::vector<Entry>& entries);

/// The moves of an explanation in the order in which their stones came to rest, and whether that could be told.
struct Ordering {
    std::vector<Move> moves;
    bool certain = true;
};
[[nodiscard]] Ordering order_moves(const Explanation& explanation, const Sighting& sighting,
                                   const Surroundings& around);

/// Offers the legal readings that are close to the best one.
[[nodiscard]] std::optional<Question> ask_which_move(const Game& game, const std::vector<Explanation>& explanations,
                                                     const Ordering& ordering);

/// If the table shows the last move taken back, or another made in its place with the same stone or cell.
[[nodiscard]] std::optional<Question> ask_changed_mind(const Game& game, const Figure& on_table);

/// The likeliest repairs for a table that no move explains.
[[nodiscard]] std::optional<Question> ask_for_repair(const Game& game, const Figure& on_table);

}  // namespace molus
