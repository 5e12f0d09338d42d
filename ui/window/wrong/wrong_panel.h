#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Has the table read afresh, shows it beside the game, and offers the cures and the rarer overrules.
void say_something_is_wrong(Scene& scene);

}  // namespace molus
