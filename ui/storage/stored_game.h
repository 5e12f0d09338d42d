#pragma once

#include <chrono>

#include "engine/game.h"

namespace molus {

/// Names a stored game. Later games have greater ids.
using GameId = std::string;

/// Encoded JPEG pictures of the table. Either may be empty.
struct Evidence {
    std::vector<std::uint8_t> before;
    std::vector<std::uint8_t> after;
    bool operator==(const Evidence&) const = default;
};

/// A move, a correction or a foul.
struct Moment {
    /// The length of the log once this had happened: `rewound(game, entries)` is the game just after it.
    std::size_t entries = 0;
    /// The `illegal` event of a foul. Otherwise this moment is `game.history()[entries - 1]`.
    std::optional<Event> foul;
    std::chrono::sys_seconds time;
    bool operator==(const Moment&) const = default;
};

/// It holds every card: show it through engine/views.h.
struct StoredGame {
    GameId id;
    std::chrono::sys_seconds started;
    Game game;
    std::vector<Moment> moments;
};

/// For lists. None of it is secret.
struct GameSummary {
    GameId id;
    std::chrono::sys_seconds started;
    std::vector<std::string> names;
    Mode mode = Mode::basic;
    int moves = 0;
    std::optional<Outcome> outcome;
    bool operator==(const GameSummary&) const = default;
};

[[nodiscard]] GameSummary summary_of(const StoredGame& stored);

}  // namespace molus
