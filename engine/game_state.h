#pragma once

#include <set>

#include "engine/event.h"

namespace molus {

struct Outcome {
    enum class Kind : std::uint8_t { win, draw, abandoned };

    Kind kind{};
    std::optional<Seat> winner;
    bool operator==(const Outcome&) const = default;
};

enum class Presence : std::uint8_t { playing, eliminated, left };

/// The whole state of a game. It holds every card: give people a view instead.
struct GameState {
    Position position;
    std::vector<std::vector<Card>> cards;  ///< By seat, with any changes.
    std::vector<Presence> presence;        ///< By seat.
    Seat to_move = 0;
    /// During the last round, the players who still have a turn.
    std::optional<std::set<Seat>> last_turns;
    /// The players whose symbol lay on the table when play last went on.
    std::set<Seat> symbols;
    std::optional<Outcome> outcome;

    // What a correction needs in order to judge the latest turn again.
    std::optional<Seat> last_mover;
    std::set<Seat> just_out;  ///< Eliminated since that turn began.
    bool turn_passed = true;  ///< False if that turn ended the game before it could pass.

    bool operator==(const GameState&) const = default;
};

/// What the table was told about one entry of the log.
struct Step {
    /// `move` or `corrected` first, then whatever followed from it.
    std::vector<Event> events;
    bool undone = false;
    bool operator==(const Step&) const = default;
};

}  // namespace molus
