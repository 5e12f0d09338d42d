#pragma once

#include "engine/base/json.h"
#include "ui/session/snapshot.h"

namespace molus {

/// The game and the referee's word on it, which every seated phone gets alike.
[[nodiscard]] Json game_json(const Snapshot& shown);

/// An answer names its question by this, so that a late one is never taken for the next question's.
[[nodiscard]] std::string id_of(const Question& question);
/// Whose phone may answer: the player whom it names, or else the one to move. Anybody's, if that is a computer.
[[nodiscard]] std::optional<Seat> seat_asked(const Question& question, const Snapshot& shown);

}  // namespace molus
