#pragma once

#include "engine/entry.h"
#include "engine/event.h"

namespace molus {

/// A set-up and a log that only grows. It knows every card: give people a view of it, never the game itself.
class Game {
public:
    /// Throws InputError if the set-up can't be played.
    explicit Game(Setup setup);

    /// An illegal move gives one `illegal` event and is not logged. A correction gives `corrected`, then whatever
    /// follows from it, also after an ending; one that makes no sense here throws InputError and changes nothing.
    std::vector<Event> enter(const Entry& entry);

    /// As dealt, before any card was changed.
    [[nodiscard]] const Setup& setup() const;
    [[nodiscard]] const std::vector<Entry>& log() const;
    [[nodiscard]] const Position& position() const;
    /// The position that an undo would bring back, if there is anything to undo.
    [[nodiscard]] std::optional<Position> position_before() const;
    [[nodiscard]] Seat to_move() const;
    [[nodiscard]] bool is_over() const;
};

}  // namespace molus
