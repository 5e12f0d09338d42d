#pragma once

#include "engine/nearness.h"
#include "ui/text/wording.h"

namespace molus {

/// A card that everybody may see, and how much of its symbol is on the table.
struct Goal {
    Seat seat = 0;
    Card card;
    Nearness nearness;
    bool operator==(const Goal&) const = default;
};

/// Help on the shared screen: for a helped player with open cards, in the demo, and in the guided game.
struct Guidance {
    enum class Kind : std::uint8_t {
        hint,
        demo,
        trying_again,  ///< Like the guided game it is practice, but it has no script.
        // The rest are the guided game's.
        adding,
        partners_move,
        symbol,
        swapping,
        own_way,  ///< The learner has left the script.
        won,
        over,  ///< The game ended without the learner's win.
    };

    Kind kind{};
    std::vector<Goal> goals;
    std::optional<Move> move;  ///< Suggested to whoever is to move.

    [[nodiscard]] bool is_lesson() const { return kind >= Kind::trying_again; }
    bool operator==(const Guidance&) const = default;
};

/// The explanation, which is empty for a plain hint. `describe_hint` tells what to do.
[[nodiscard]] std::string describe(const Guidance& guidance, Names names);
/// The explanation and what to do, said after each move. The demo speaks only at its start.
[[nodiscard]] std::string speech_for(const Guidance& guidance, const PublicView& view, const RefereeStatus& status);

}  // namespace molus
