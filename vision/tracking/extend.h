#pragma once

#include "vision/tracking/history.h"

namespace molus {

/// Every likely account of the table now, from the accounts of it when it last lay still. The opening, a push, a foul
/// let stand and a mended slip are each one more way to extend a history, with a prior.
[[nodiscard]] Histories extend(const Histories& histories, const VisitEvidence& evidence);

}  // namespace molus
