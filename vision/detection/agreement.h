#pragma once

#include <vector>

#include "vision/detection/examiner.h"

// The stones of one picture share a size and a table, and never overlap. What disagrees with the rest is not one.
namespace molus {

struct SharedRadius {
    float radius = 0;   ///< 0 if nothing looks like a stone.
    float support = 0;  ///< About the number of sure stones that have it.
};

/// In size and tint, from 0 to 1.
float resemblance_of(const Stone& a, const Stone& b);

/// How far apart two stones lie on the table: 1 if they touch, and less if they overlap.
float spacing_of(const Stone& stone, const Stone& surer);

/// Near 1 for a stone that nobody could doubt.
float plainness_of(const Stone& stone);

SharedRadius shared_radius(const std::vector<Opinion>& opinions);

/// Lowers the odds of each stone whose size is not that of the others, allowing for perspective.
void doubt_misfits(std::vector<Opinion>& opinions, float radius);

/// A set has few colours and one make: raises the odds of a stone that looks like sure ones or lies beside one. Where
/// the set is plain to see, lowers those of the rest, such as a dot on a card.
void weigh_kinship(std::vector<Opinion>& opinions);

/// A set has one diamond: lowers the odds of a colourless stone that has rivals. Clear glass is easily imagined in
/// a busy table. One that is plain to see survives, in case there are more.
void weigh_rival_diamonds(std::vector<Opinion>& opinions);

/// Keeps those above `faintest` that no surer one overlaps, surest first.
void drop_overlapped(std::vector<Opinion>& opinions, float faintest);

/// The same, as stones.
std::vector<Stone> without_overlaps(std::vector<Opinion> opinions, float faintest);

}  // namespace molus
