#pragma once

#include <span>

#include "engine/game.h"

// Redo, and going back to an earlier point. The log only grows, so both are done by appending entries.

namespace molus {

/// The log without its undos and the entries that they took back.
[[nodiscard]] std::vector<Entry> entries_that_stand(std::span<const Entry> log);

/// What was undone last, until something else is entered in its place. Never leaving or abandoning, which people are
/// asked about each time.
[[nodiscard]] std::optional<Entry> entry_to_redo(const Game& game);

/// What makes the game stand as it did after the first `entries` of its log.
[[nodiscard]] std::vector<Entry> entries_back_to(const Game& game, std::size_t entries);

[[nodiscard]] bool was_abandoned(const Game& game);

/// Whether the change would bring back a player whom the new cards would have put out as well. `Game::enter` judges
/// it by the table as it lies now, as stored games need.
[[nodiscard]] bool revives_unfairly(const Game& game, const ChangeCard& change);

}  // namespace molus
