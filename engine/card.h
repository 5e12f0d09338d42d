#pragma once

#include <memory>
#include <vector>

#include "engine/figure.h"

namespace molus {

/// Sorted cells whose least x and least y are 0. They need not touch.
using Shape = std::vector<Cell>;

struct Card {
    Shape shape;
    std::array<Colour, 2> colours{};
    /// Set only for a card that a report keeps face down: the figures that are known to show its symbol.
    std::shared_ptr<const std::vector<Figure>> shown_by;
    bool operator==(const Card&) const = default;
};

/// How a shape may be laid over the figure.
struct Laying {
    bool rotate = true;
    bool mirror = false;
    bool operator==(const Laying&) const = default;
};

[[nodiscard]] Shape shape_of(std::vector<Cell> cells);
/// The distinct ways to lay a shape.
[[nodiscard]] std::vector<Shape> orientations(const Shape& shape, Laying laying);
/// Rows of X and ., as in a game file.
[[nodiscard]] std::vector<std::string> rows_of(const Shape& shape);
/// One of the card's two colours, or the diamond.
[[nodiscard]] bool suits(const Card& card, Colour colour);
[[nodiscard]] std::vector<Cell> laid_at(Shape shape, Cell offset);
/// The cells on which the card's symbol lies, if it is on the table. A face-down card gives no cells.
[[nodiscard]] std::optional<std::vector<Cell>> find_symbol(const Figure& figure, const Card& card, Laying laying);

struct PlacedSymbol {
    int card = 0;  ///< Its index among the player's cards.
    std::vector<Cell> cells;
    bool operator==(const PlacedSymbol&) const = default;
};

/// The first of these cards whose symbol is on the table.
[[nodiscard]] std::optional<PlacedSymbol> find_any_symbol(const Figure& figure, const std::vector<Card>& cards,
                                                          Laying laying);

}  // namespace molus
