#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Asks first if a game or somebody's card would be lost.
void go_to_new_game(Scene& scene);
/// Leads to all that is seldom needed.
void menu_button(Scene& scene, Box box);
/// From the cards or from aiming.
void back_to_players_button(Scene& scene, Box box);

}  // namespace molus
