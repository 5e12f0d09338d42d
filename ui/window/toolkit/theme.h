#pragma once

#include <imgui.h>

#include <cstdint>

namespace molus {

/// A colour on the screen. `Colour` is that of a stone.
using Ink = ImU32;

[[nodiscard]] constexpr Ink ink_of(std::uint32_t rgb, std::uint32_t alpha = 255) {
    return IM_COL32((rgb >> 16U) & 255U, (rgb >> 8U) & 255U, rgb & 255U, alpha);
}
[[nodiscard]] Ink blend(Ink from, Ink to, float share);
[[nodiscard]] Ink faded(Ink ink, float opacity);

/// A dark theme, so that the camera's picture and the stones are the brightest things.
namespace theme {
inline constexpr Ink backdrop = ink_of(0x1f171d);
inline constexpr Ink well = ink_of(0x171116);
inline constexpr Ink panel = ink_of(0x30252d);
inline constexpr Ink raised = ink_of(0x4a3a45);
inline constexpr Ink text = ink_of(0xfcf2e2);
inline constexpr Ink quiet = ink_of(0xc4b0ab);
inline constexpr Ink dark_text = ink_of(0x2a1c14);
inline constexpr Ink gold = ink_of(0xf5bb4f);
inline constexpr Ink good = ink_of(0x86d69b);
inline constexpr Ink alarm = ink_of(0xff7a68);
inline constexpr Ink calm = ink_of(0x8cc8f5);
inline constexpr Ink felt = ink_of(0x2b4640);
inline constexpr Ink paper = ink_of(0xf7ecd6);
inline constexpr Ink white = ink_of(0xffffff);
inline constexpr Ink black = ink_of(0x000000);
inline constexpr float rounding = 12;
}  // namespace theme

/// A font and its size.
enum class Type : std::uint8_t { small, body, strong, heading, title, giant };

/// Rebuilds ImGui's font atlas for this many pixels to the layout unit. Call it between frames.
void load_fonts(float pixels_per_unit);
[[nodiscard]] ImFont* font_of(Type type);
[[nodiscard]] float size_of(Type type);

void apply_theme(float pixels_per_unit);

}  // namespace molus
