#pragma once

#include "vision/tracking/explanation.h"

// Whose move it was. Each function gives the hypotheses that follow from one, with their weights lowered.
namespace molus {

/// The hypothesis extended by these moves: in each order that they could have had, and by each hand that could have
/// made them.
[[nodiscard]] Hypotheses after_moves(const Hypothesis& hypothesis, const std::vector<Move>& moves,
                                     const Assignment& assignment, const VisitEvidence& evidence);

/// The mover's hand worked at two neighbours of one colour, and swapped them.
[[nodiscard]] std::optional<Hypothesis> after_alike_swap(const Hypothesis& hypothesis, const Assignment& assignment,
                                                         const VisitEvidence& evidence);

/// In nats: how unlikely it is that this player changed these cells, or had help with it.
[[nodiscard]] double attribution_cost(Seat seat, const Hypothesis& hypothesis, const std::vector<Cell>& cells,
                                      const Assignment& assignment, const VisitEvidence& evidence);

}  // namespace molus
