#pragma once

#include <imgui.h>

#include <cstdint>
#include <filesystem>
#include <string>

namespace molus {

/// One thing that a person did. Each gets a frame of its own, so a press is never lost inside one.
struct Input {
    enum class Kind : std::uint8_t { none, pointer, button, wheel, key, letter, drop, focus_lost, text, back };

    Kind kind = Kind::none;
    int code = 0;  ///< A GLFW key, or a letter's code point.
    bool down = false;
    bool repeated = false;
    bool shift = false;
    bool control = false;
    ImVec2 point;  ///< Of the pointer, or the wheel's turn.
    std::filesystem::path dropped;
    std::string text;  ///< All that the system's own field now holds.
};

/// GLFW's codes. Letters and digits are their capital characters.
namespace keys {
inline constexpr int space = 32;
inline constexpr int escape = 256;
inline constexpr int enter = 257;
inline constexpr int tab = 258;
inline constexpr int right = 262;
inline constexpr int left = 263;
inline constexpr int down = 264;
inline constexpr int up = 265;
inline constexpr int page_up = 266;
inline constexpr int page_down = 267;
inline constexpr int f1 = 290;
inline constexpr int f11 = 300;
inline constexpr int first_modifier = 340;
}  // namespace keys

}  // namespace molus
