#pragma once

#include "engine/game.h"

namespace molus {

/// Whose move finished the symbol that won, unless that was the winner's own, or no move at all.
[[nodiscard]] std::optional<Seat> who_finished_symbol(const Game& game);

/// Those that stand: moves, swaps of two alike, and fouls that were let stand.
[[nodiscard]] int turns_in(const Game& game);

/// A turn that is worth telling once the game is over.
struct Highlight {
    /// The most telling first.
    enum class Kind : std::uint8_t {
        missed_win,       ///< `better` would have won.
        broken_symbol,    ///< `other`'s symbol lay on the table, and this move broke it before their turn.
        gift,             ///< It finished the symbol with which `other` won.
        own_goal,         ///< In elimination, it put the mover out.
        block,            ///< `other` was next, and one move from winning.
        missed_knockout,  ///< In elimination, `better` would have put `other` out.
    };

    Kind kind{};
    Seat mover = 0;
    Seat other = 0;
    std::size_t entries = 0;  ///< The length of the log before that turn.
    int turn = 0;             ///< From 1, among those that stand.
    Figure figure;            ///< Before it.
    Move played;
    std::optional<Move> better;
    Card card;                 ///< Whose symbol was at stake.
    std::vector<Cell> symbol;  ///< Where that lay, or would have lain.

    bool operator==(const Highlight&) const = default;
};

/// At most four, in the order of play. They give every card away, so ask only once the cards are shown. None while the
/// game goes on.
[[nodiscard]] std::vector<Highlight> highlights_of(const Game& game);

/// The game before that turn, with the cards of its end face up. It is over if a mended card would have ended it
/// sooner.
[[nodiscard]] Game to_try_again(const Game& game, std::size_t entries);

}  // namespace molus
