#pragma once

#include "ui/window/toolkit/input.h"

// Every call that differs between versions of Dear ImGui is behind this header.
namespace molus {

/// Hands over the pointer, and the keys with which text is edited. `Controls` deals with all other keys.
void feed_imgui(const Input& input);
void use_glfw_clipboard();
/// After the font atlas has changed.
void upload_font_atlas();
/// Keeps smoothed edges one pixel wide, whatever the size of a unit.
void sharpen_edges(ImDrawList& list, float pixels_per_unit);
[[nodiscard]] ImTextureID texture_id(unsigned gl_name);

}  // namespace molus
