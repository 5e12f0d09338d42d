#pragma once

#include <imgui.h>

#include <cstdint>
#include <filesystem>
#include <string>

namespace molus {

/// One input event. Each gets a frame of its own, so that a quick press and release is never lost.
struct Input {
    enum class Kind : std::uint8_t { none, pointer, button, wheel, key, letter, drop, focus_lost, text, back };

    Kind kind = Kind::none;
    int code = 0;  ///< A GLFW key, or a letter's code point.
    bool down = false;
    bool repeated = false;
    bool shift = false;
    bool control = false;
    ImVec2 point;  ///< The pointer's position, or the wheel's offset.
    std::filesystem::path dropped;
    std::string text;  ///< The whole text of the system's text field.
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
