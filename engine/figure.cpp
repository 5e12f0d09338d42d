#include "engine/figure.h"

#include "engine/base/catalogue.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace molus {
namespace {

constexpr std::array colour_words{marked("red"),   marked("orange"), marked("yellow"), marked("green"),
                                  marked("blue"),  marked("purple"), marked("pink"),   marked("brown"),
                                  marked("white"), marked("grey"),   marked("black"),  marked("diamond")};

}  // namespace

int steps_between(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

bool are_neighbours(Cell a, Cell b) {
    return steps_between(a, b) == 1;
}

bool touches(const Figure& figure, Cell cell) {
    return std::ranges::any_of(sides, [&](Cell side) { return figure.contains(cell + side); });
}

Cell turned(Cell cell, int quarters) {
    for (int left = (quarters % 4 + 4) % 4; left > 0; --left) {
        cell = {-cell.y, cell.x};
    }
    return cell;
}

int count_of(const Figure& figure, Colour colour) {
    return static_cast<int>(std::ranges::count(figure, colour, &Figure::value_type::second));
}

std::optional<Cell> diamond_cell(const Figure& figure) {
    const auto found = std::ranges::find(figure, Colour::diamond, &Figure::value_type::second);
    return found == figure.end() ? std::nullopt : std::optional(found->first);
}

std::string to_text(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

std::string_view to_text(Colour colour) {
    return colour_words.at(static_cast<std::size_t>(colour));
}

Localized<std::string_view> name_of(Colour colour) {
    return in_catalogues(to_text(colour));
}

std::optional<Colour> colour_named(std::string_view word) {
    const auto found = std::ranges::find(colour_words, word == "gray" ? "grey" : word);
    return found == colour_words.end() ? std::nullopt
                                       : std::optional(static_cast<Colour>(found - colour_words.begin()));
}

}  // namespace molus
