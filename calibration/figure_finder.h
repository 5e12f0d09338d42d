#pragma once

#include <span>

#include "calibration/lattice.h"

namespace molus {

struct Candidate {
    TablePoint point;
    double doubt = 0;  ///< What it costs, in nats, to count this as a stone. Zero for a sure one.
    double diamond_chance = 0;
};

/// `diamond_log_prob` is the logarithm of the chance that it is the diamond, if it is a stone.
[[nodiscard]] Candidate candidate_at(TablePoint point, double confidence, double diamond_log_prob);

struct FoundFigure {
    std::map<Cell, std::size_t> members;  ///< Indices of candidates.
    Lattice lattice;
    double merit = 0;  ///< The log-likelihood ratio of a lattice to scattered stones.
};

/// The stones joined to `root` on one lattice. The root is at 0,0, and x is the direction nearest the picture's own.
/// Unless it `may_be_alone`, it is joined to any stone within the widest pitch.
[[nodiscard]] FoundFigure grow_figure(std::span<const Candidate> candidates, std::size_t root,
                                      bool may_be_alone = true);

/// The log odds that this is the diamond.
[[nodiscard]] double diamond_merit(const Candidate& candidate);

/// There is one diamond at most: the candidate that looks most like it, and best holds a figure together. It is at 0,0.
[[nodiscard]] std::optional<FoundFigure> figure_about_diamond(std::span<const Candidate> candidates,
                                                              double least_merit = 0, bool may_be_alone = true);

/// With no diamond to start from. Its first stone is at 0,0; it is empty only if there is no sure stone.
[[nodiscard]] FoundFigure largest_figure(std::span<const Candidate> candidates);

}  // namespace molus
