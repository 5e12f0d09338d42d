#pragma once

#include "ui/window/scene.h"

namespace molus {

/// If there is guidance, cuts a column off the table for it: each goal's card, how much of it is there, and the lesson.
void show_goals(Scene& scene, const PublicView& view, Box& table);

}  // namespace molus
