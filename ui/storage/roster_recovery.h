// Rebuilds the roster from the stored games, if it was lost or they come from a version that had none.
#pragma once

#include "ui/people/roster.h"
#include "ui/storage/evening.h"
#include "ui/storage/game_folder.h"

namespace molus {

/// The game's players. Those with no id get that of their name.
[[nodiscard]] std::vector<GamePlayer> identified_players(const StoredGame& stored, const Roster& roster);

/// `folders` has the oldest first. Those who play now get the first animals.
[[nodiscard]] Roster roster_from(const Evening& evening, const std::vector<GameFolder>& folders);

}  // namespace molus
