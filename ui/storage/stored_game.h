#pragma once

#include <chrono>

#include "engine/game.h"
#include "ui/people/roster.h"
#include "vision/referee_status.h"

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

/// Who had a seat in a game.
struct GamePlayer {
    ProfileId id = 0;  ///< 0 if only their name is known.
    std::optional<Level> computer;
    bool drew = false;  ///< They drew a card on the pad.
    /// Cards that were entered in this seat by a phone that has since taken another. They are shown to nobody here.
    std::vector<Card> not_theirs;
    bool was_dealt = false;  ///< Molus dealt their cards, so a rematch does too.
    bool operator==(const GamePlayer&) const = default;
};

/// It holds every card: show it through engine/views.h.
struct StoredGame {
    GameId id;
    std::chrono::sys_seconds started;
    Game game;
    std::vector<Moment> moments;
    bool cards_shown = false;         ///< Or exported, once it was over. It can't be taken up again.
    std::vector<GamePlayer> players;  ///< One for each seat.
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

/// Whether it is unfinished, or over with its cards still secret.
[[nodiscard]] bool can_be_taken_up(const StoredGame& stored);
/// In a win or a draw.
[[nodiscard]] bool has_ended(const Game& game);
/// The same game, with its players called so.
[[nodiscard]] Game with_names(Game game, const std::vector<std::string>& names);
/// What an ending adds to the players' records.
[[nodiscard]] CountedGame counted(const GameId& id, const Game& game, const std::vector<ProfileId>& people);
[[nodiscard]] GameSummary summary_of(const StoredGame& stored);

[[nodiscard]] std::string to_json(const std::vector<GamePlayer>& players);
/// Throws InputError.
[[nodiscard]] std::vector<GamePlayer> parse_game_players(std::string_view bytes);

}  // namespace molus
