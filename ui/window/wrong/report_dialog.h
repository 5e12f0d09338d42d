#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Shows what a report on the game on the table holds, and saves it.
void offer_report(Scene& scene);
/// The same for a stored game.
void offer_report(Scene& scene, const GameId& game);

}  // namespace molus
