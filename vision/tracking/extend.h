#pragma once

#include "vision/tracking/hypothesis.h"

namespace molus {

/// Every likely account of the table now, from the accounts of it when it last lay still. The opening, a push, a foul
/// let stand and a mended slip are each one more way to extend a hypothesis, with a prior.
[[nodiscard]] Hypotheses extend(const Hypotheses& hypotheses, const VisitEvidence& evidence);

}  // namespace molus
