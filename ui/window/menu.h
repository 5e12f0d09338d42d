#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Asks first if a game or somebody's card would be lost.
void go_to_new_game(Scene& scene);
/// Opens the main menu.
void menu_button(Scene& scene, Box box);
/// For the card round and the aiming screen.
void back_to_players_button(Scene& scene, Box box);

}  // namespace molus
