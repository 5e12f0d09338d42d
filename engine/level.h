#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace molus {

/// How well the computer plays.
enum class Level : std::uint8_t { easy, fair, strong };

inline constexpr std::array all_levels{Level::easy, Level::fair, Level::strong};

/// As in files and on the command line.
[[nodiscard]] constexpr std::string_view to_text(Level level) {
    return level == Level::easy ? "easy" : level == Level::fair ? "fair" : "strong";
}

[[nodiscard]] constexpr std::optional<Level> level_named(std::string_view word) {
    for (const Level level : all_levels) {
        if (to_text(level) == word) {
            return level;
        }
    }
    return std::nullopt;
}

}  // namespace molus
