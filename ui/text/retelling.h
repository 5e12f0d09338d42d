#pragma once

#include <span>

#include "engine/game_state.h"

namespace molus {

/// To correct an old move, the referee takes back every move since and enters them again. People are spared those.
class Retelling {
public:
    Retelling() = default;
    /// For a game under way.
    explicit Retelling(const std::vector<Step>& history);

    /// Give it the events of each verdict in turn. It leaves out the moves that replace those which this verdict took
    /// back, and the news that had come with them.
    [[nodiscard]] std::vector<Event> untold(std::span<const Event> events);

private:
    std::vector<std::vector<Event>> state_;  ///< What was told of each entry that has not been undone.
};

}  // namespace molus
