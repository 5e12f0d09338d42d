#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Somebody's name, looks and help, or a computer player's level. Saving one with no id adds them to the roster.
[[nodiscard]] Layer person_dialog(Profile profile);

/// A computer player with a name that nobody has.
[[nodiscard]] Profile new_computer_player(const Roster& roster);
/// A computer's level, or that a person is helped; otherwise empty.
[[nodiscard]] std::string role_of(const Profile& profile);

}  // namespace molus
