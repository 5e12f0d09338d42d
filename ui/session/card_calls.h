#pragma once

#include "ui/session/snapshot.h"

namespace molus {

/// Whether to ask "Do you have the box?": the stand-in deck is in use, and no person has been given cards yet.
[[nodiscard]] bool asks_for_the_box(const Snapshot& now);

/// Whose card the shared screen waits for: the player who asked to go next, or else the first.
[[nodiscard]] std::optional<Seat> seat_called(const Snapshot& now);

/// What is said in the card round, or nothing outside it. It is made from a snapshot, so it can name no card.
[[nodiscard]] std::string card_round_call(const Snapshot& now);

}  // namespace molus
