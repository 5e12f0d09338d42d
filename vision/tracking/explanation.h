#pragma once

#include "vision/tracking/assignment.h"

namespace molus {

/// One explanation of how a position became what is on the table: some legal moves, and perhaps then a foul.
struct Explanation {
    std::vector<Move> moves;
    std::optional<Reason> foul;
    Figure figure;
    double score = 0;  ///< Log-likelihood plus log-prior, in nats.
};

struct SearchLimits {
    std::size_t moves = 1;
    bool fouls = false;
};

/// The best explanation for each figure that might be on the table. "Nothing happened" is always the first.
[[nodiscard]] std::vector<Explanation> explain(const Position& position, const Assignment& assignment,
                                               SearchLimits limits, const VisitEvidence& evidence);

/// A change that no move or foul explains, as counts of stones moved, added and removed.
struct Disorder {
    Figure figure;  ///< The stones that lie on cells.
    int moved = 0;
    int come = 0;
    int gone = 0;
    double fit = 0;
};

[[nodiscard]] Disorder disorder_in(const Assignment& assignment, const VisitEvidence& evidence);

}  // namespace molus
