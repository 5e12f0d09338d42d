#pragma once

#include "datasets/simulator/script.h"

namespace molus::simulator {

/// A game with three habits of real players, a fault of the webcam and a random table. It ends in a win if it can.
struct MixedGame {
    Location location;
    Script script;
    std::vector<std::string> happens;  ///< The names of its habits and its fault.
};

[[nodiscard]] MixedGame mixed_game(std::uint64_t seed);

/// Its events with their cues, as one JSON object.
[[nodiscard]] std::string truth_of(const MixedGame& game);

}  // namespace molus::simulator
