#pragma once

#include <vector>

#include "calibration/shade.h"

namespace molus {

/// Gives each shade one of the names. Like shades are grouped first and the groups are named together, under one
/// lighting, so a "purple" that is nearly black still gets its name. A name may go unused, or cover two shades.
[[nodiscard]] std::vector<Colour> name_shades(std::span<const Oklab> shades, std::span<const Colour> names);

/// The four different names that suit these shades best, if they fall into four clear groups.
[[nodiscard]] std::optional<std::array<Colour, 4>> guess_names(std::span<const Oklab> shades);

}  // namespace molus
