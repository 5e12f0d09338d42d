#pragma once

#include "ui/storage/backup.h"

// A backup is added to what is stored, and erases nothing. Restoring it twice is the same as once.

namespace molus {

/// The first step. Adds the backup's people and their wins, and takes its evening unless games have been played in
/// this one. In `backup`, it changes the games' player ids to this roster's, and removes the games that are stored here
/// already. Throws InputError.
void merge_people(Backup& backup, const Store& store, Roster& roster, Evening& evening);
/// The second step, once the roster is saved. It changes `backup.settings.deck` to that deck's id in this store.
void restore_games_and_decks(Backup& backup, Store store);
/// The backup's settings, but for those that go with this device.
[[nodiscard]] Settings restored_settings(Settings backed_up, const Settings& here);

}  // namespace molus
