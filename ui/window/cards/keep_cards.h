#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Cuts a button off the bottom of `room` that adds a finished game's hand-drawn cards to the family's deck. There is
/// no button if the deck has them all.
void offer_to_keep(Scene& scene, Box& room, const Options& options, const std::vector<RevealedCard>& cards,
                   const std::vector<GamePlayer>& players);

}  // namespace molus
