#pragma once

#include <span>

#include "engine/computer/bitboard.h"
#include "engine/setup.h"

// The rules of a move once more, for the cells near the diamond and with no allocation. Every symbol holds the diamond,
// so little else matters to a search. Colours are indices into the game's four.

namespace molus {

struct NearMove {
    /// The kinds before these lay a stone of that colour: an add or, on a stone, an exchange.
    static constexpr int swap_right = 4;
    static constexpr int swap_down = 5;
    static constexpr int kinds = 6;

    int kind = 0;
    int cell = 0;

    [[nodiscard]] bool is_swap() const { return kind >= swap_right; }
    /// Of a swap.
    [[nodiscard]] int other_cell() const { return cell + (kind == swap_right ? 1 : Bitboard::row); }
    bool operator==(const NearMove&) const = default;
};

struct NearMoves {
    std::array<Bitboard, NearMove::kinds> by_kind;

    [[nodiscard]] int size() const;
    [[nodiscard]] NearMove at(int index) const;
    [[nodiscard]] bool has(NearMove move) const { return by_kind[move.kind].has(move.cell); }
    void insert(NearMove move) { by_kind[move.kind] |= Bitboard::only(move.cell); }
    void erase(NearMove move) { by_kind[move.kind] -= Bitboard::only(move.cell); }
};

struct NearPosition {
    Bitboard stones;  ///< The diamond too.
    std::array<Bitboard, 4> coloured;
    std::array<int, 4> pool{};
    std::optional<NearMove> last_change;  ///< The last move, if it was a swap or an exchange.
    bool beginners = false;
    bool operator==(const NearPosition&) const = default;
};

struct NearCard {
    std::array<int, 2> colours{};
    /// Each way to lay the shape over the diamond that stays near it, without the diamond's own cell.
    std::vector<Bitboard> layings;
};

using NearHand = std::span<const NearCard* const>;

/// The figure must have the diamond.
[[nodiscard]] NearPosition near_position(const Position& position, const Options& options);
[[nodiscard]] NearCard near_card(const Card& card, const Options& options);
/// Nothing if it is not near the diamond.
[[nodiscard]] std::optional<NearMove> near_move(const Move& move, const Figure& figure, const Options& options);
[[nodiscard]] Move move_of(NearMove move, const Figure& figure, const Options& options);

[[nodiscard]] NearMoves legal_moves(const NearPosition& position);
/// Without the swaps of two alike, which change nothing.
[[nodiscard]] NearMoves visible_moves(const NearPosition& position);
[[nodiscard]] NearPosition after(NearPosition position, NearMove move);

[[nodiscard]] bool has_symbol(const NearPosition& position, NearHand hand);
/// How many stones the nearest of the hand's symbols lacks.
[[nodiscard]] int lacking(const NearPosition& position, NearHand hand);

struct Advance {
    int lacking_now = 0;
    int lacking_after = 0;
    NearMoves moves;  ///< Those that leave the fewest stones lacking; none if no move makes them fewer.

    [[nodiscard]] bool is_possible() const { return lacking_after < lacking_now; }
};

[[nodiscard]] Advance best_advance(const NearPosition& position, const NearMoves& legal, NearHand hand);

}  // namespace molus
