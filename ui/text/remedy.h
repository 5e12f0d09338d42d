#pragma once

#include <span>

#include "vision/referee_status.h"

namespace molus {

/// One stone to carry so that the table matches the game. The window and the phones draw the table as it lies, with a
/// ring at each end of each arrow.
struct RemedyArrow {
    Colour colour{};
    std::optional<Cell> from;  ///< Empty for the pool.
    std::optional<Cell> to;    ///< Empty for the pool.
    bool operator==(const RemedyArrow&) const = default;
};

/// A stone that is wanted at another cell goes there, the nearest first, so a swap gives two arrows. The other
/// stones go to the pool, and what is then missing comes from it.
[[nodiscard]] std::vector<RemedyArrow> remedy_arrows(std::span<const Difference> differences);

[[nodiscard]] std::vector<Difference> differences_between(const Figure& wanted, const Figure& lying);
/// The game's figure with the differences laid into it.
[[nodiscard]] Figure as_it_lies(Figure figure, std::span<const Difference> differences);

}  // namespace molus
