#pragma once

#include "vision/tracking/explanation.h"

// Whose move it was. Each function gives the histories that follow from one, with their weights lowered.
namespace molus {

/// The history's leading edge after these moves: in each order that they could have had, and by each hand that could
/// have made them.
[[nodiscard]] Histories after_moves(const History& history, const std::vector<Move>& moves, const Sighting& sighting,
                                    const VisitEvidence& evidence);

/// The mover's hand worked at two neighbours of one colour, and swapped them.
[[nodiscard]] std::optional<History> after_alike_swap(const History& history, const Sighting& sighting,
                                                      const VisitEvidence& evidence);

/// In nats: how unlikely it is that this player changed these cells, or had help with it.
[[nodiscard]] double cost_as_work_of(Seat seat, const History& history, const std::vector<Cell>& cells,
                                     const Sighting& sighting, const VisitEvidence& evidence);

}  // namespace molus
