#pragma once

#include "ui/people/profile.h"
#include "ui/window/toolkit/paint.h"

namespace molus {

[[nodiscard]] Ink ink_of(BadgeColour colour);
/// The person's animal on a disc of their colour, fitted into the box.
void paint_badge(Box box, const Profile& person, float opacity = 1);

}  // namespace molus
