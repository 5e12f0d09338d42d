#pragma once

#include "vision/tracking/assignment.h"

namespace molus {

/// Data association: the likely assignments of spots to cells, if the figure lies where this layout has it. Known
/// stones are matched first, then new ones. A stone between two cells gives several assignments.
[[nodiscard]] std::vector<Assignment> place_spots(const Layout& layout, const VisitEvidence& evidence);

}  // namespace molus
