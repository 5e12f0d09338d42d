#include "ui/window/toolkit/system_fonts.h"

#include <fmt/core.h>

#include "vision/sources/web/page.h"

namespace molus {
namespace {

PageValue for_page(const SystemText& text) {
    return {{"text", text.text}, {"font", fmt::format("{} {}px sans-serif", text.bold ? "bold" : "normal", text.em)}};
}

}  // namespace

float width_in_system_font(const SystemText& text) {
    const PageValue width = ask_page("fonts.measure", for_page(text));
    return width.is_number() ? width.get<float>() : 0;
}

cv::Mat4b draw_in_system_font(const SystemText& text, Ink ink, cv::Size size, int baseline) {
    cv::Mat4b pixels = cv::Mat4b::zeros(size);
    PageValue wanted = for_page(text);
    wanted.update({{"colour", fmt::format("rgb({} {} {})", ink & 255U, (ink >> 8U) & 255U, (ink >> 16U) & 255U)},
                   {"width", size.width},
                   {"height", size.height},
                   {"baseline", baseline},
                   {"place", place_of(pixels.data)}});
    ask_page("fonts.draw", wanted);
    return pixels;
}

}  // namespace molus
