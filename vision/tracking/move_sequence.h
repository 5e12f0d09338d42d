#pragma once

#include <memory>

#include "engine/game.h"

namespace molus {

/// A game so far, as a node of the hypothesis tree: one entry appended to its parent. Equal sequences are one object,
/// so they compare by address.
class MoveSequence : public std::enable_shared_from_this<MoveSequence> {
public:
    using Ptr = std::shared_ptr<const MoveSequence>;

    /// The sequence of the game's entries that have not been undone.
    [[nodiscard]] static Ptr of(const Game& game);

    /// Null if the game would refuse the entry.
    [[nodiscard]] Ptr then(const Entry& next) const;
    /// The turn goes to this seat, past the player to move.
    [[nodiscard]] Ptr skipping_to(Seat seat) const { return then(SetTurn{seat, state.last_turns.has_value()}); }
    [[nodiscard]] const Move* last_move() const { return parent ? std::get_if<Move>(&entry) : nullptr; }
    [[nodiscard]] const Position& position() const { return state.position; }
    [[nodiscard]] bool is_over() const { return state.outcome.has_value(); }

    Ptr parent;
    Entry entry;
    std::size_t length = 0;
    GameState state;
    Options options;

private:
    mutable std::vector<std::weak_ptr<const MoveSequence>> children_;
};

/// The longest sequence that both go on from.
[[nodiscard]] const MoveSequence& common_ancestor(const MoveSequence& a, const MoveSequence& b);

/// What must be entered in a game that has followed one sequence, for it to follow the other.
[[nodiscard]] std::vector<Entry> entries_between(const MoveSequence& from, const MoveSequence& to);

/// Whether the same players are out, and the game has the same ending or none.
[[nodiscard]] bool ends_alike(const MoveSequence& a, const MoveSequence& b);

/// The game if play goes on from this wrong figure. Null if it lacks the diamond, which must be a missed detection.
[[nodiscard]] MoveSequence::Ptr onward_from(const MoveSequence& sequence, const Figure& figure, bool is_foul);

/// The sequence in which the stone now at this cell was always of this colour. Null if that would change one of the
/// first `confirmed_entries` entries, or could not have been played.
[[nodiscard]] MoveSequence::Ptr recoloured(const MoveSequence& sequence, Cell cell, Colour colour,
                                           std::size_t confirmed_entries);

/// The sequence whose last move is taken back or replaced, if that leaves this figure.
[[nodiscard]] MoveSequence::Ptr with_last_move_redone(const MoveSequence& sequence, const Figure& figure);

}  // namespace molus
