#pragma once

#include "vision/tracking/table_memory.h"

namespace molus {

/// Adds to placed stones what the detector can't know: where hands have been, whose pixels have changed, and what is
/// hidden.
void weigh_circumstances(Sighting& sighting, const TableMemory& memory, const Glance& glance,
                         const Surroundings& around, const Figure& game);

}  // namespace molus
