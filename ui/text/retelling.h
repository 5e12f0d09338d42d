#pragma once

#include <span>

#include "engine/game_state.h"

namespace molus {

/// To correct an old move, the referee undoes every later move and enters it again. This filters out those repeats.
class Retelling {
public:
    Retelling() = default;
    /// For a game under way.
    explicit Retelling(const std::vector<Step>& history);

    /// Give it the events of each verdict in turn. It leaves out the moves that replace those which this verdict took
    /// back, and the news that had come with them.
    [[nodiscard]] std::vector<Event> untold(std::span<const Event> events);

private:
    std::vector<std::vector<Event>> told_;  ///< What was told of each entry that has not been undone.
};

}  // namespace molus
