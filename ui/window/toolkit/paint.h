#pragma once

#include <string>
#include <string_view>

#include "ui/window/toolkit/layout.h"
#include "ui/window/toolkit/theme.h"

namespace molus {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Type type = Type::body;
    Ink ink = theme::text;
    Align align = Align::left;
    bool from_top = false;  ///< Otherwise the lines are centred between top and bottom.
};

[[nodiscard]] ImDrawList& canvas();
/// Without the strip that `reserve_top` has reserved.
[[nodiscard]] Box whole_window();
void reserve_top(float height);

void paint_panel(Box box, Ink ink = theme::panel, float rounding = theme::rounding);
void paint_outline(Box box, Ink ink, float thickness = 2, float rounding = theme::rounding);
/// Wraps, and if need be shrinks, so that no translation or long name leaves the box.
void paint_text(Box box, std::string_view text, const TextStyle& style = {});
/// For tests: the texts that were truncated, left the window or shrank too far since the last call.
[[nodiscard]] std::string take_cramped_texts();
[[nodiscard]] float text_width(std::string_view text, Type type);
/// With a dark edge, so that it shows on any table.
void paint_ring(ImVec2 centre, float radius, Ink ink, float thickness);
void paint_arrow(ImVec2 from, ImVec2 to, Ink ink, float thickness);
void paint_cross(ImVec2 centre, float radius, Ink ink, float thickness);
void paint_tick(ImVec2 centre, float radius, Ink ink, float thickness);
void paint_star(ImVec2 centre, float radius, Ink ink);

/// Whatever is painted while it lives is faded to this opacity.
class ScopedOpacity {
public:
    explicit ScopedOpacity(float opacity) : opacity_(opacity), first_vertex_(canvas().VtxBuffer.Size) {}
    ~ScopedOpacity();
    ScopedOpacity(const ScopedOpacity&) = delete;
    ScopedOpacity& operator=(const ScopedOpacity&) = delete;

private:
    float opacity_;
    int first_vertex_;
};

/// Keeps painting and clicks inside a box for as long as it lives.
class Clipped {
public:
    explicit Clipped(Box box) { ImGui::PushClipRect(box.low(), box.high(), true); }
    ~Clipped() { ImGui::PopClipRect(); }
    Clipped(const Clipped&) = delete;
    Clipped& operator=(const Clipped&) = delete;
};

}  // namespace molus
