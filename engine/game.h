#pragma once

#include "engine/entry.h"
#include "engine/event.h"
#include "engine/game_state.h"

namespace molus {

/// A set-up and a log that only grows. It knows every card: give people a view of it, never the game itself.
class Game {
public:
    /// How things stood before an entry that has not been undone.
    struct Earlier {
        std::size_t entry = 0;
        GameState state;
    };

    /// Throws InputError if the set-up can't be played.
    explicit Game(Setup setup);

    /// An illegal move gives one `illegal` event and is not logged. A correction gives `corrected`, then whatever
    /// follows from it, also after an ending; one that makes no sense here throws InputError and changes nothing.
    std::vector<Event> enter(const Entry& entry);

    /// As dealt, before any card was changed.
    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const std::vector<Entry>& log() const { return log_; }
    [[nodiscard]] const Position& position() const { return state_.position; }
    /// The position that an undo would bring back, if there is anything to undo.
    [[nodiscard]] std::optional<Position> position_before() const;
    [[nodiscard]] Seat to_move() const { return state_.to_move; }
    [[nodiscard]] bool is_over() const { return state_.outcome.has_value(); }
    [[nodiscard]] const GameState& state() const { return state_; }
    /// One step for each entry of the log.
    [[nodiscard]] const std::vector<Step>& history() const { return history_; }
    [[nodiscard]] const std::vector<Earlier>& earlier() const { return earlier_; }

private:
    std::vector<Event> undo();

    Setup setup_;
    GameState state_;
    std::vector<Entry> log_;
    std::vector<Step> history_;
    std::vector<Earlier> earlier_;
};

/// The game as it stood after the first `entries` of its log.
[[nodiscard]] Game rewound(const Game& game, std::size_t entries);

}  // namespace molus
