#pragma once

#include "vision/tracking/assignment.h"

// Finding the figure: at the opening, on resuming, and after a push.
namespace molus {

struct Location {
    Layout layout;
    double score = 0;  ///< In nats.
    bool pushed = false;
};

/// Nothing if the spot can't be the opening's lone diamond. `doubt` multiplies its log-probability of being one.
[[nodiscard]] std::optional<Location> as_lone_diamond(const Spot& spot, Cell cell, double doubt,
                                                      const VisitEvidence& evidence);

/// The likely ways to lay the game's figure over the stones that are joined to the diamond, the best first. Those that
/// it does not account for have places too, with no content.
[[nodiscard]] std::vector<Location> find_figure(const Figure& game, const VisitEvidence& evidence);

/// The layout after a push, if the stones that have changed since `since` show the game's figure somewhere else.
[[nodiscard]] std::optional<Location> follow_push(const Layout& layout, const Figure& game, Seconds since,
                                                  const VisitEvidence& evidence);

/// The game's figure at this layout's pixels, with no spots associated yet.
[[nodiscard]] Location put_back(const Layout& home, const Figure& game);

}  // namespace molus
