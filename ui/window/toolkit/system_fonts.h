#pragma once

#include <opencv2/core/mat.hpp>
#include <string>

#include "ui/window/toolkit/theme.h"

// The system shapes and draws text for which the bundled fonts have no glyphs. See linux/ and web/.
namespace molus {

struct SystemText {
    std::string text;
    bool bold = false;
    float em = 0;  ///< In pixels.
};

[[nodiscard]] float width_in_system_font(const SystemText& text);
/// RGBA that is not premultiplied. The text starts at the left edge, and emoji keep their own colours.
[[nodiscard]] cv::Mat4b draw_in_system_font(const SystemText& text, Ink ink, cv::Size size, int baseline);

}  // namespace molus
