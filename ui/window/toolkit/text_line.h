#pragma once

#include <string_view>

#include "ui/window/toolkit/theme.h"

// One line of text. Words that the bundled fonts can't spell, such as a name in another script or an emoji, are drawn
// by the system.
namespace molus {

[[nodiscard]] bool needs_system_font(std::string_view text, Type type);
[[nodiscard]] float width_of_line(std::string_view line, Type type, float size);
/// How many of its bytes fit the width. A word that the system draws is never split.
[[nodiscard]] std::size_t length_that_fits(std::string_view line, Type type, float size, float width);
void paint_line(ImVec2 corner, std::string_view line, Type type, float size, Ink ink);

}  // namespace molus
