#pragma once

#include <chrono>

#include "engine/game.h"
#include "vision/outlook.h"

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
    /// Set if this moment stands for all the corrections of one of the referee's own amendments.
    std::optional<Amendment> amendment;
    bool operator==(const Moment&) const = default;
};

/// One for the amendment itself, and then one for each move that it entered.
[[nodiscard]] std::vector<Moment> moments_of(const Amendment& amendment, const Game& game,
                                             std::chrono::sys_seconds time);

/// As journals and events name them, in the order of `Amendment::Kind`.
inline constexpr std::array<std::string_view, 7> amendment_words{
    "turn_skipped", "alike_swapped", "only_helped", "foul_stood", "changed_mind", "misread", "table_taken"};

/// It holds every card: show it through engine/views.h.
struct StoredGame {
    GameId id;
    std::chrono::sys_seconds started;
    Game game;
    std::vector<Moment> moments;
    bool cards_shown = false;  ///< Or exported, once it was abandoned. It can't be taken up again.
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

/// Whether it is unfinished, or was abandoned with its cards still secret.
[[nodiscard]] bool can_be_taken_up(const StoredGame& stored);
/// Those that stand.
[[nodiscard]] int moves_in(const Game& game);
[[nodiscard]] GameSummary summary_of(const StoredGame& stored);

}  // namespace molus
