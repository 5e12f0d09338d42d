#pragma once

#include <vector>

#include "ui/people/profile.h"

namespace molus {

/// A convex patch of one colour. Its corners go clockwise, in a disc of radius 1 about the origin, with y downwards.
struct PortraitShape {
    struct Corner {
        float x = 0;
        float y = 0;
    };

    std::uint32_t rgb = 0;
    std::vector<Corner> corners;
};

/// The animal's face on a disc of this colour, to be painted in order.
[[nodiscard]] std::vector<PortraitShape> portrait(Animal animal, BadgeColour colour);

}  // namespace molus
