#pragma once

#include "engine/position.h"
#include "engine/setup.h"

namespace molus {

/// Takes back the latest entry that still stands.
struct Undo {
    bool operator==(const Undo&) const = default;
};

/// The foul that left this figure counts as the mover's turn.
struct LetStand {
    Figure figure;
    bool operator==(const LetStand&) const = default;
};

/// The game goes on from this figure, with the same player to move.
struct TakeTable {
    Figure figure;
    bool operator==(const TakeTable&) const = default;
};

/// The mover swapped two stones of one colour, and nobody has said which.
struct SwapAlike {
    bool operator==(const SwapAlike&) const = default;
};

struct SetTurn {
    Seat seat = 0;
    bool skips = false;  ///< In mid last round, if the seat is owed its turn, those passed over lose theirs.
    bool operator==(const SetTurn&) const = default;
};

/// The set has this many stones of a colour.
struct SetStock {
    Colour colour{};
    int count = 0;
    bool operator==(const SetStock&) const = default;
};

/// A player mends a card that was entered wrongly. The only entry that holds a secret.
struct ChangeCard {
    Seat seat = 0;
    int index = 0;
    Card card;
    bool operator==(const ChangeCard&) const = default;
};

struct Leave {
    Seat seat = 0;
    bool operator==(const Leave&) const = default;
};

struct Abandon {
    bool operator==(const Abandon&) const = default;
};

/// One line of a game's log: a move or a correction.
using Entry = std::variant<Move, Undo, LetStand, TakeTable, SwapAlike, SetTurn, SetStock, ChangeCard, Leave, Abandon>;

/// As in a game file.
[[nodiscard]] std::string to_text(const Entry& entry);
/// Throws InputError.
[[nodiscard]] Entry parse_entry(std::string_view text);

}  // namespace molus
