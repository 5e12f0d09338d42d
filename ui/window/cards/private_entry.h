#pragma once

#include "ui/window/scene.h"

namespace molus {

/// One player picks, draws or is dealt their cards.
[[nodiscard]] Layer private_entry(Seat seat);
/// One player corrects a card during the game.
[[nodiscard]] Layer private_mending(Seat seat, int index, const Card& card);

}  // namespace molus
