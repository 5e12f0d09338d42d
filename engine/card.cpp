#include "engine/card.h"

#include <algorithm>

namespace molus {

Shape shape_of(std::vector<Cell> cells) {
    if (cells.empty()) {
        return cells;
    }
    const Cell corner{std::ranges::min(cells, {}, &Cell::x).x, std::ranges::min(cells, {}, &Cell::y).y};
    for (Cell& cell : cells) {
        cell = cell - corner;
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

std::vector<Shape> orientations(const Shape& shape, Laying laying) {
    std::vector<Shape> shapes;
    for (int face = 0; face < (laying.mirror ? 2 : 1); ++face) {
        for (int quarters = 0; quarters < (laying.rotate ? 4 : 1); ++quarters) {
            std::vector<Cell> cells;
            cells.reserve(shape.size());
            for (const Cell cell : shape) {
                cells.push_back(turned({face == 0 ? cell.x : -cell.x, cell.y}, quarters));
            }
            Shape laid = shape_of(std::move(cells));
            if (std::ranges::find(shapes, laid) == shapes.end()) {
                shapes.push_back(std::move(laid));
            }
        }
    }
    return shapes;
}

std::vector<std::string> rows_of(const Shape& shape) {
    const Shape cells = shape_of(shape);
    if (cells.empty()) {
        return {};
    }
    std::vector<std::string> rows(std::ranges::max(cells, {}, &Cell::y).y + 1, std::string(cells.back().x + 1, '.'));
    for (const Cell cell : cells) {
        rows[cell.y][cell.x] = 'X';
    }
    return rows;
}

bool suits(const Card& card, Colour colour) {
    return colour == card.colours[0] || colour == card.colours[1] || colour == Colour::diamond;
}

std::vector<Cell> laid_at(Shape shape, Cell offset) {
    for (Cell& cell : shape) {
        cell = cell + offset;
    }
    return shape;
}

std::optional<std::vector<Cell>> find_symbol(const Figure& figure, const Card& card, Laying laying) {
    if (card.shown_by) {
        return std::ranges::count(*card.shown_by, figure) > 0 ? std::optional(std::vector<Cell>{}) : std::nullopt;
    }
    const std::optional<Cell> diamond = diamond_cell(figure);
    if (!diamond) {
        return std::nullopt;
    }
    for (const Shape& shape : orientations(card.shape, laying)) {
        for (const Cell over_diamond : shape) {
            const Cell offset = *diamond - over_diamond;
            const auto is_filled = [&](Cell cell) {
                const auto stone = figure.find(cell + offset);
                return stone != figure.end() && suits(card, stone->second);
            };
            if (std::ranges::all_of(shape, is_filled)) {
                return laid_at(shape, offset);
            }
        }
    }
    return std::nullopt;
}

std::optional<PlacedSymbol> find_any_symbol(const Figure& figure, const std::vector<Card>& cards, Laying laying) {
    for (int index = 0; index < std::ssize(cards); ++index) {
        if (auto cells = find_symbol(figure, cards[index], laying)) {
            return PlacedSymbol{index, std::move(*cells)};
        }
    }
    return std::nullopt;
}

}  // namespace molus
