#pragma once

#include <span>

#include "calibration/lattice.h"

namespace molus {

struct Candidate {
    TablePoint point;
    double doubt = 0;  ///< What it costs, in nats, to count this as a stone. Zero for a sure one.
};

struct FoundFigure {
    std::map<Cell, std::size_t> members;  ///< Indices of candidates.
    Lattice lattice;
    double merit = 0;  ///< In nats, against the stones lying there by chance.
};

/// The stones joined to `root` on one lattice. The root is at 0,0, and x is the direction nearest the picture's own.
[[nodiscard]] FoundFigure grow_figure(std::span<const Candidate> candidates, std::size_t root);

/// With no diamond to start from. Its first stone is at 0,0; it is empty only if there is no sure stone.
[[nodiscard]] FoundFigure largest_figure(std::span<const Candidate> candidates);

}  // namespace molus
