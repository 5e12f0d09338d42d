#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Reads the table again, shows it beside the game, and offers corrections (cures) and the rarer overrules.
void say_something_is_wrong(Scene& scene);

}  // namespace molus
