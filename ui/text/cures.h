#pragma once

#include "engine/game.h"
#include "vision/referee_status.h"

namespace molus {

/// One way to put right a game that people say is wrong.
struct Cure {
    enum class Kind : std::uint8_t {
        missed_move,   ///< `move` explains the table.
        other_move,    ///< `move` does, in place of the last one.
        undo,          ///< The last entry was wrong.
        stone_colour,  ///< The game has the wrong colour at `difference`.
        misread,       ///< The referee is wrong about `difference`, and the game is right.
        let_stand,
        take_table,
        swap_alike,
        // The rest enter nothing by themselves.
        colours,
        turn,
        mirror,
        card,
    };

    Kind kind{};
    std::vector<Entry> entries;
    std::optional<Move> move;
    std::optional<Difference> difference;
    bool is_likely = false;  ///< The referee has seen evidence for it.
};

/// The likeliest first. It looks at no card.
[[nodiscard]] std::vector<Cure> cures_for(const Game& game, const RefereeStatus& status);

}  // namespace molus
