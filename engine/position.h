#pragma once

#include <variant>
#include <vector>

#include "engine/figure.h"

namespace molus {

struct Add {
    Colour colour{};
    Cell cell;
    bool operator==(const Add&) const = default;
};

struct Swap {
    Cell a;
    Cell b;
    bool operator==(const Swap& other) const {
        return (a == other.a && b == other.b) || (a == other.b && b == other.a);
    }
};

struct Exchange {
    Cell cell;
    Colour colour{};
    bool operator==(const Exchange&) const = default;
};

using Move = std::variant<Add, Swap, Exchange>;

/// Why something done at the table is not a legal move.
enum class Reason : std::uint8_t {
    occupied,
    not_touching,
    pool_empty,
    no_stone,
    not_neighbours,
    undo_swap,
    exchange_off,
    exchange_diamond,
    exchange_repeat,
    same_colour,
    game_over,
    removed,  ///< Only a watching referee sees this one and the next.
    shifted,
};

/// All that decides whether a move is legal. None of it is secret.
struct Position {
    Figure figure{{Cell{}, Colour::diamond}};
    /// How many stones of each colour the set has, on the figure and in the pool together.
    std::map<Colour, int> stock;
    std::optional<Move> last_move;
    bool beginners = false;

    bool operator==(const Position&) const = default;
};

[[nodiscard]] int left_in_pool(const Position& position, Colour colour);
[[nodiscard]] bool pool_is_empty(const Position& position);
/// Nothing if the move is legal.
[[nodiscard]] std::optional<Reason> fault_of(const Position& position, const Move& move);
/// Each swap is listed once; swaps of two alike are included.
[[nodiscard]] std::vector<Move> legal_moves(const Position& position);
/// The move must be legal.
[[nodiscard]] Position after(Position position, const Move& move);
[[nodiscard]] std::vector<Cell> cells_of(const Move& move);
/// The stone that it takes from the pool; none for a swap.
[[nodiscard]] std::optional<Colour> colour_laid(const Move& move);

[[nodiscard]] std::string to_text(const Move& move);
[[nodiscard]] std::string_view to_text(Reason reason);
[[nodiscard]] std::optional<Reason> reason_named(std::string_view word);

}  // namespace molus
