#pragma once

#include <string>
#include <vector>

#include "engine/event.h"

namespace molus {

/// An event that should be told.
struct Wanted {
    Event event;
    bool optional = false;
    bool anyone = false;     ///< It may be given to any player.
    bool any_order = false;  ///< It may change places with the next, if that may too.
};

/// How a referee did over some games. Corrections are not judged, but what follows from them is.
struct Tally {
    int games = 0;
    int clean = 0;     ///< Every event right, and none invented.
    int finished = 0;  ///< The last three right, and no false ending.
    int false_alarms = 0;
    int false_endings = 0;

    /// Says what went wrong first; nothing if the game was clean.
    std::string add(std::vector<Wanted> wanted, std::vector<Event> told);
    [[nodiscard]] std::string text() const;
};

}  // namespace molus
