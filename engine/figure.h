#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/base/localized_text.h"

namespace molus {

/// Seen from above, y is a quarter turn clockwise from x.
struct Cell {
    int x = 0;
    int y = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 in the generated comparison for a pointer.
    auto operator<=>(const Cell&) const = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// The steps to a cell's four neighbours, clockwise.
inline constexpr std::array<Cell, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

enum class Colour : std::uint8_t { red, orange, yellow, green, blue, purple, pink, brown, white, grey, black, diamond };

/// The stones in play.
using Figure = std::map<Cell, Colour>;

/// Across and up or down.
[[nodiscard]] int steps_between(Cell a, Cell b);
[[nodiscard]] bool are_neighbours(Cell a, Cell b);
[[nodiscard]] bool touches(const Figure& figure, Cell cell);
/// Clockwise about 0,0.
[[nodiscard]] Cell turned(Cell cell, int quarters);
[[nodiscard]] int count_of(const Figure& figure, Colour colour);
[[nodiscard]] std::optional<Cell> diamond_cell(const Figure& figure);

[[nodiscard]] std::string to_text(Cell cell);
/// As in files.
[[nodiscard]] std::string_view to_text(Colour colour);
/// For people.
[[nodiscard]] Localized<std::string_view> name_of(Colour colour);
[[nodiscard]] std::optional<Colour> colour_named(std::string_view word);

}  // namespace molus
