#pragma once

#include <string>
#include <string_view>

#include "ui/window/toolkit/input.h"

// Every call that differs between versions of Dear ImGui is behind this header.
namespace molus {

/// Hands over the pointer, and the keys with which text is edited. `Controls` deals with all other keys.
void feed_imgui(const Input& input);
void use_glfw_clipboard();
[[nodiscard]] bool has_glyph(ImFont& font, unsigned letter);
/// ImGui's text field may hold only 16-bit code points, so larger ones, such as emoji, are swapped for private-use
/// ones.
[[nodiscard]] std::string with_placeholders(std::string_view text);
[[nodiscard]] std::string without_placeholders(std::string_view text);
/// After the font atlas has changed.
void upload_font_atlas();
/// Keeps smoothed edges one pixel wide, whatever the size of a unit.
void sharpen_edges(ImDrawList& list, float pixels_per_unit);
[[nodiscard]] std::size_t texture_number(const ImDrawCmd& command);
[[nodiscard]] ImTextureID texture_id(unsigned gl_name);

}  // namespace molus
