#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Opens the page that leads to the guided game. It leaves a demo or a game that is over.
void offer_first_game(Scene& scene);

}  // namespace molus
