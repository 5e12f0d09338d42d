#pragma once

#include "vision/tracking/table_memory.h"

namespace molus {

/// Gives the glance's stones their cells: first those that lie where the figure's did, then the newcomers.
/// The memory must hold a spot.
[[nodiscard]] Sighting place_stones(const TableMemory& memory, const Glance& glance, const Surroundings& around,
                                    const Figure& game);

}  // namespace molus
