#pragma once

#include "vision/tracking/hypothesis.h"

namespace molus {

/// The branch-and-prune step: extends each hypothesis of the table as it last lay still by every likely event, and
/// keeps the best. The events are moves, fouls, pushes, finding the figure and correcting a misread colour.
[[nodiscard]] Hypotheses extend(const Hypotheses& hypotheses, const VisitEvidence& evidence);

}  // namespace molus
