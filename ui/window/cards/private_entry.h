#pragma once

#include "ui/window/scene.h"

namespace molus {

/// One player picks, draws or is dealt their cards. With `own_card`, any that were dealt stay face down.
[[nodiscard]] Layer private_entry(Seat seat, bool own_card = false);
/// One player corrects a card during the game. It starts blank, since showing `card` would reveal it with no key held.
[[nodiscard]] Layer private_card_correction(Seat seat, int index, const Card& card);

}  // namespace molus
