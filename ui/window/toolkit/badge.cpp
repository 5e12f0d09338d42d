#include "ui/window/toolkit/badge.h"

#include "ui/people/portrait.h"

namespace molus {

Ink ink_of(BadgeColour colour) {
    return ink_of(rgb_of(colour));
}

void paint_badge(Box box, const Profile& person, float opacity) {
    const ImVec2 centre = box.centre();
    const float radius = std::min(box.width, box.height) / 2;
    for (const PortraitShape& shape : portrait(person.animal, person.colour)) {
        for (const auto& [x, y] : shape.corners) {
            canvas().PathLineTo({centre.x + x * radius, centre.y + y * radius});
        }
        // Shapes overlap, so they fade into the panel's colour instead of growing transparent.
        canvas().PathFillConvex(blend(theme::panel, ink_of(shape.rgb), opacity));
    }
}

}  // namespace molus
