#pragma once

#include "engine/base/json.h"
#include "ui/session/snapshot.h"

namespace molus {

/// The public game and the referee's status, which are the same for every seated phone.
[[nodiscard]] Json game_json(const Snapshot& shown);

/// An answer carries this id, so that a late answer is never applied to the next question.
[[nodiscard]] std::string id_of(const Question& question);
/// Who may answer: the player that the question names, or else the one to move. Empty (anybody) if that is a computer.
[[nodiscard]] std::optional<Seat> seat_asked(const Question& question, const Snapshot& shown);

}  // namespace molus
