#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/level.h"

namespace molus {

/// Each has an outline of its own, so that people can be told apart without colour.
enum class Animal : std::uint8_t { fox, rabbit, frog, owl, cat, bear, pig, mouse, dog, lion, panda, fish, robot };
/// The background of a person's badge. It has nothing to do with the stones' colours.
enum class BadgeColour : std::uint8_t { sky, rose, violet, sun, leaf, coral, teal, navy };

/// As in files, in the order of their enums.
inline constexpr std::array<std::string_view, 13> animal_words{
    "fox", "rabbit", "frog", "owl", "cat", "bear", "pig", "mouse", "dog", "lion", "panda", "fish", "robot"};
inline constexpr std::array<std::string_view, 8> badge_colour_words{"sky",  "rose",  "violet", "sun",
                                                                    "leaf", "coral", "teal",   "navy"};

[[nodiscard]] constexpr std::string_view to_text(Animal animal) {
    return animal_words.at(static_cast<std::size_t>(animal));
}

[[nodiscard]] constexpr std::string_view to_text(BadgeColour colour) {
    return badge_colour_words.at(static_cast<std::size_t>(colour));
}

/// 0xRRGGBB.
[[nodiscard]] constexpr std::uint32_t rgb_of(BadgeColour colour) {
    constexpr std::array<std::uint32_t, badge_colour_words.size()> grounds{0x62b8f0, 0xf07fb0, 0xa283ee, 0xf7d154,
                                                                           0x5fb85a, 0xee6352, 0x2fb5a8, 0x4668c8};
    return grounds.at(static_cast<std::size_t>(colour));
}

/// It stays with a person whatever they are called, and is never given to another. 0 is somebody not yet on the roster.
using ProfileId = int;

/// Somebody who plays here: a person, or a computer player. None of it is secret.
struct Profile {
    ProfileId id = 0;
    std::string name;  ///< No two on a roster have the same.
    Animal animal{};
    BadgeColour colour{};
    bool helped = false;            ///< Gets hints, whatever the table allows the others.
    std::optional<Level> computer;  ///< Set if Molus plays this seat.
    int games = 0;                  ///< Played to a win or a draw, over all evenings.
    int wins = 0;

    bool operator==(const Profile&) const = default;
};

}  // namespace molus
