#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Leads to all that is seldom needed.
void menu_button(Scene& scene, Box box);
/// From the cards or from aiming.
void back_to_players_button(Scene& scene, Box box);

}  // namespace molus
