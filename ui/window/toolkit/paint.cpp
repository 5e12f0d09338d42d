#include "ui/window/toolkit/paint.h"

#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "ui/window/toolkit/text_line.h"

namespace molus {
namespace {

constexpr float line_spacing = 1.1F;

std::string cramped_texts;
float reserved_top = 0;

struct Paragraph {
    std::vector<std::string_view> lines;
    bool splits_a_word = false;
};

Paragraph wrapped(std::string_view text, Type type, float size, float width) {
    Paragraph paragraph;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        std::size_t length = length_that_fits(line, type, size, width + 1);
        if (length < line.size()) {
            const std::size_t space = line.rfind(' ', length);
            const bool at_space = space != std::string_view::npos && space > 0;
            paragraph.splits_a_word |= !at_space;
            length = at_space ? space : (length > 0 ? length : std::min(line.size(), line.find(' ', 1)));
        }
        paragraph.lines.push_back(line.substr(0, length));
        text.remove_prefix(length);
        if (!text.empty() && (text.front() == ' ' || text.front() == '\n')) {
            text.remove_prefix(1);
        }
    }
    return paragraph;
}

/// Clipped content, such as a scrolled list, may lie outside the window.
bool leaves_the_window(Box box) {
    const Box window{0, 0, whole_window().right(), whole_window().bottom()};
    const bool is_clipped = canvas().GetClipRectMin().y > 1 || canvas().GetClipRectMax().y < window.height - 2;
    return !is_clipped && !(window.inset(-1).holds(box.low()) && window.inset(-1).holds(box.high()));
}

}  // namespace

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

Box whole_window() {
    return {0, reserved_top, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y - reserved_top};
}

void reserve_top(float height) {
    reserved_top = height;
}

void paint_panel(Box box, Ink ink, float rounding) {
    canvas().AddRectFilled(box.low(), box.high(), ink, rounding);
}

void paint_outline(Box box, Ink ink, float thickness, float rounding) {
    canvas().AddRect(box.low(), box.high(), ink, rounding, 0, thickness);
}

void paint_text(Box box, std::string_view text, const TextStyle& style) {
    // Layout units, which are pixels at 1280×720. A phone is held closer.
    const float least_comfortable_size = by_layout(16, 12);
    const float smallest = by_layout(std::max(11.F, size_of(style.type) * 0.45F), 11.F);
    float size = size_of(style.type);
    Paragraph paragraph = wrapped(text, style.type, size, box.width);
    const auto height = [&] { return size + (static_cast<float>(paragraph.lines.size()) - 1) * size * line_spacing; };
    while (size > smallest && (paragraph.splits_a_word || height() > box.height)) {
        size *= 0.94F;
        paragraph = wrapped(text, style.type, size, box.width);
    }
    if (!text.empty() && (size < least_comfortable_size || height() > box.height || leaves_the_window(box))) {
        cramped_texts.append(text).append(" | ");
    }
    while (paragraph.lines.size() > 1 && height() > box.height) {
        paragraph.lines.pop_back();
    }
    float y = style.from_top ? box.y : box.y + (box.height - height()) / 2;
    for (const std::string_view line : paragraph.lines) {
        // Only a word that can't be split is ever too wide, and that is squeezed.
        const float width = width_of_line(line, style.type, size);
        const float fit = width > box.width + 1 && box.width > 0 ? box.width / width : 1;
        const float x = box.x + (box.width - width * fit) * static_cast<float>(style.align) / 2;
        paint_line({x, y + size * (1 - fit) / 2}, line, style.type, size * fit, style.ink);
        y += size * line_spacing;
    }
}

std::string take_cramped_texts() {
    return std::exchange(cramped_texts, {});
}

float text_width(std::string_view text, Type type) {
    return width_of_line(text, type, size_of(type));
}

void paint_ring(ImVec2 centre, float radius, Ink ink, float thickness) {
    canvas().AddCircle(centre, radius, faded(theme::black, 0.5F), 0, thickness + 2);
    canvas().AddCircle(centre, radius, ink, 0, thickness);
}

void paint_arrow(ImVec2 from, ImVec2 to, Ink ink, float thickness) {
    const float length = std::max(1.F, std::hypot(to.x - from.x, to.y - from.y));
    const ImVec2 head{(to.x - from.x) / length * thickness * 3, (to.y - from.y) / length * thickness * 3};
    const ImVec2 neck{to.x - head.x, to.y - head.y};
    canvas().AddLine({from.x - 0.5F, from.y - 0.5F}, {neck.x - 0.5F, neck.y - 0.5F}, ink, thickness);
    canvas().AddTriangleFilled(to, {neck.x - head.y * 0.6F, neck.y + head.x * 0.6F},
                               {neck.x + head.y * 0.6F, neck.y - head.x * 0.6F}, ink);
}

void paint_cross(ImVec2 centre, float radius, Ink ink, float thickness) {
    for (const float slope : {-radius, radius}) {
        canvas().PathLineTo({centre.x - radius, centre.y - slope});
        canvas().PathLineTo({centre.x + radius, centre.y + slope});
        canvas().PathStroke(ink, 0, thickness);
    }
}

void paint_tick(ImVec2 centre, float radius, Ink ink, float thickness) {
    canvas().PathLineTo({centre.x - radius, centre.y});
    canvas().PathLineTo({centre.x - radius * 0.3F, centre.y + radius * 0.7F});
    canvas().PathLineTo({centre.x + radius, centre.y - radius * 0.7F});
    canvas().PathStroke(ink, 0, thickness);
}

void paint_star(ImVec2 centre, float radius, Ink ink) {
    const auto corner = [&](int tenths, float share) {
        const float angle = static_cast<float>(tenths) * std::numbers::pi_v<float> / 5;
        return ImVec2(centre.x + radius * share * std::sin(angle), centre.y - radius * share * std::cos(angle));
    };
    for (int tip = 0; tip < 10; tip += 2) {
        canvas().AddQuadFilled(corner(tip, 1), corner(tip + 1, 0.48F), corner(tip + 5, 0.2F), corner(tip - 1, 0.48F),
                               ink);
    }
}

ScopedOpacity::~ScopedOpacity() {
    ImVector<ImDrawVert>& vertices = canvas().VtxBuffer;
    for (int index = first_vertex_; opacity_ < 1 && index < vertices.Size; ++index) {
        vertices[index].col = faded(vertices[index].col, opacity_);
    }
}

}  // namespace molus
