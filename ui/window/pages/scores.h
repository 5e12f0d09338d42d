#pragma once

#include "ui/window/scene.h"

namespace molus {

/// A summary of the evening, and each person's record over time.
[[nodiscard]] Layer scores_page();

/// Begins or ends "first to three".
void match_toggle(Scene& scene, Box box);
/// During a match: a star for each of the player's wins, and a ring for each win still needed.
void paint_match_stars(Box box, const Evening& evening, const std::string& name);

}  // namespace molus
