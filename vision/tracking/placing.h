#pragma once

#include "vision/tracking/assignment.h"

namespace molus {

/// The likely ways to give the spots their cells, if the figure lies where this layout has it: first those at the
/// figure's places, then the newcomers. There are several where a stone lies between two cells.
[[nodiscard]] std::vector<Assignment> place_spots(const Layout& layout, const VisitEvidence& evidence);

}  // namespace molus
