#pragma once

#include "engine/position.h"
#include "vision/tracking/sighting.h"

namespace molus {

/// One story of how the game's position became what is on the table: some legal moves, and perhaps then a foul.
struct Explanation {
    std::vector<Move> moves;
    std::optional<Reason> foul;
    Figure figure;
    double score = 0;   ///< In nats: how well it fits, less how unusual it is. "Nothing happened" has 0.
    double misfit = 0;  ///< In nats: what the cells show that it does not account for.
    /// Other sequences of as many legal moves that leave the same figure.
    std::vector<std::vector<Move>> other_orders;

    [[nodiscard]] bool is_nothing() const { return moves.empty() && !foul; }
};

/// The best story for each figure that might be on the table, the best first. "Nothing happened" is always among them.
[[nodiscard]] std::vector<Explanation> explain(const Position& position, const Sighting& sighting);

/// How far the best explanation is ahead of the next, in nats. One that only adds to the best one's moves is no rival.
[[nodiscard]] double margin_of(const std::vector<Explanation>& explanations);

/// The cells at which two figures differ.
[[nodiscard]] std::vector<Cell> differing_cells(const Figure& a, const Figure& b);

}  // namespace molus
