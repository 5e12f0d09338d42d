#pragma once

#include <memory>

#include "engine/game.h"

namespace molus {

/// A line of play: a game as one entry on top of a shorter line. Histories share their common past, and equal lines
/// are one object, so they compare by address.
class Line : public std::enable_shared_from_this<Line> {
public:
    using Ptr = std::shared_ptr<const Line>;

    /// Of the entries that stand.
    [[nodiscard]] static Ptr of(const Game& game);

    /// Null if the game would refuse the entry.
    [[nodiscard]] Ptr then(const Entry& next) const;
    [[nodiscard]] const Move* last_move() const { return parent ? std::get_if<Move>(&entry) : nullptr; }
    [[nodiscard]] const Position& position() const { return standing.position; }
    [[nodiscard]] bool is_over() const { return standing.outcome.has_value(); }

    Ptr parent;
    Entry entry;
    std::size_t length = 0;
    Standing standing;
    Options options;

private:
    mutable std::vector<std::weak_ptr<const Line>> children_;
};

/// The longest line that both go on from.
[[nodiscard]] const Line& common_past(const Line& a, const Line& b);

/// What must be entered in a game that has followed one line, for it to follow the other.
[[nodiscard]] std::vector<Entry> entries_between(const Line& from, const Line& to);

/// Whether the same players are out, and the game has the same ending or none.
[[nodiscard]] bool ends_alike(const Line& a, const Line& b);

/// The line in which the stone now at this cell was always of this colour. Null if that would change one of the first
/// `fixed` entries, or could not have been played.
[[nodiscard]] Line::Ptr recoloured(const Line& line, Cell cell, Colour colour, std::size_t fixed);

/// The line whose last move is taken back or replaced, if that leaves this figure.
[[nodiscard]] Line::Ptr with_last_move_redone(const Line& line, const Figure& figure);

}  // namespace molus
