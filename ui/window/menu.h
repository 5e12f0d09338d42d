#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Leads to all that is seldom needed.
void menu_button(Scene& scene, Box box);
void ask_for_new_group(Scene& scene);

}  // namespace molus
