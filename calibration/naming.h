#pragma once

#include <vector>

#include "calibration/oklab.h"

namespace molus {

/// A group of stones whose name fits badly.
struct Misnamed {
    Colour named{};
    Colour seen{};
    bool operator==(const Misnamed&) const = default;
};

/// Whether the names are the colours that may be there, or stand for the four groups of one box however badly they fit.
enum class Naming : std::uint8_t { possible, of_one_box };

/// Gives each shade one of the names. Like shades are grouped first and the groups are named together, under one
/// lighting, so a "purple" that is nearly black still gets its name. A name may go unused, or cover two shades.
[[nodiscard]] std::vector<Colour> name_shades(std::span<const Oklab> shades, std::span<const Colour> names,
                                              Naming kind);

/// The four different names that suit these shades best, if they fall into four clear groups.
[[nodiscard]] std::optional<std::array<Colour, 4>> guess_names(std::span<const Oklab> shades);

}  // namespace molus
