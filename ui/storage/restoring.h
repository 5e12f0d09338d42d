#pragma once

#include "ui/storage/backup.h"

// A backup is added to what is stored, and erases nothing. Restoring it twice is the same as once.

namespace molus {

/// The first step. Adds the backup's people and their wins, and takes its evening unless games have been played in
/// this one. The backup is left with their ids on this roster, and without the games that are known here already.
/// Throws InputError.
void merge_people(Backup& backup, const Store& store, Roster& roster, Evening& evening);
/// The second step, once the roster is saved. The backup's settings are left with their deck's id in this store.
void restore_games_and_decks(Backup& backup, Store store);
/// The backup's settings, but for those that go with this device.
[[nodiscard]] Settings restored_settings(Settings backed_up, const Settings& here);

}  // namespace molus
