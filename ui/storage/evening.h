#pragma once

#include "engine/setup.h"

namespace molus {

/// The group at the table, from one game to the next.
struct Evening {
    struct Member {
        std::string name;
        int wins = 0;
        bool operator==(const Member&) const = default;
    };

    std::vector<Member> players;  ///< Clockwise.
    int games = 0;
    std::optional<Seat> started_last;

    bool operator==(const Evening&) const = default;
};

/// To the left of whoever began the last game; nothing before the first game.
[[nodiscard]] std::optional<Seat> next_to_start(const Evening& evening);
/// The start still passes to whoever would have had it.
[[nodiscard]] Evening without(Evening evening, Seat seat);

[[nodiscard]] std::string to_json(const Evening& evening);
/// Throws InputError.
[[nodiscard]] Evening parse_evening(std::string_view bytes);

}  // namespace molus
