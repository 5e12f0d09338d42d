#pragma once

#include "ui/people/profile.h"
#include "ui/window/toolkit/motion.h"
#include "ui/window/toolkit/paint.h"

// Each of these moves for a few seconds from `start`, and is still with animation off.
namespace molus {

/// The winner's animal with a crown, in rays of light.
void paint_winner(Box box, const Profile& winner, Motion& motion, Motion::Time start);
/// It falls through the box, and is then gone.
void paint_confetti(Box box, Motion& motion, Motion::Time start);
/// A tick among stars, with these words beside it.
void paint_cheer(Box box, std::string_view words, Motion& motion, Motion::Time start);

}  // namespace molus
