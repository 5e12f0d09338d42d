#pragma once

#include "ui/window/scene.h"

namespace molus {

/// A button, cut off the foot of the room, that keeps those of a finished game's cards that were drawn. Nothing if the
/// deck has them all.
void offer_to_keep(Scene& scene, Box& room, const Options& options, const std::vector<RevealedCard>& cards,
                   const std::vector<GamePlayer>& players);

}  // namespace molus
