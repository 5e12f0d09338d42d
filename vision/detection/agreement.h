#pragma once

#include <vector>

#include "vision/detection/examiner.h"

// The stones of one picture share a size and a table, and never overlap. What disagrees with the rest is not one.
namespace molus {

struct SharedRadius {
    float radius = 0;   ///< 0 if nothing looks like a stone.
    float support = 0;  ///< About the number of sure stones that have it.
};

SharedRadius shared_radius(const std::vector<Opinion>& opinions);

/// Lowers the odds of each stone whose size is not that of the others, allowing for perspective.
void doubt_misfits(std::vector<Opinion>& opinions, float radius);

/// A set has few colours and one make: raises the odds of a stone that looks like sure ones or lies beside one. Where
/// the set is plain to see, lowers those of the rest, such as a dot on a card.
void weigh_kinship(std::vector<Opinion>& opinions);

/// A flat counter alone could be a printed dot: raises the odds of doubtful look-alikes that keep to one part of a
/// whole picture, as print does not, and lowers those of the rest.
void weigh_crowds(std::vector<Opinion>& opinions, cv::Size picture);

/// The best of many near misses looks like a stone by chance: lowers all odds by how many there are in a whole picture.
void weigh_clutter(std::vector<Opinion>& opinions);

/// A set has one diamond: lowers the odds of a colourless stone that has rivals. Clear glass is easily imagined in
/// a busy table. One that is plain to see survives, in case there are more.
void weigh_rival_diamonds(std::vector<Opinion>& opinions);

/// Those above `faintest` that no surer one overlaps, surest first.
std::vector<Stone> without_overlaps(std::vector<Opinion> opinions, float faintest);

}  // namespace molus
