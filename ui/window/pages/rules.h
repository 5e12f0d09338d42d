#pragma once

#include "ui/window/scene.h"

namespace molus {

[[nodiscard]] Layer rules_page();

}  // namespace molus
