#pragma once

#include <imgui.h>

#include <algorithm>

namespace molus {

/// Layout is in units of which the window holds at least this many, whatever its size in pixels.
inline constexpr float design_width = 1280;
inline constexpr float design_height = 720;
inline constexpr float usual_gap = 10;

/// A rectangle of the window. Screens are laid out by cutting pieces off one, and `room` is what is left of it.
struct Box {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] ImVec2 low() const { return {x, y}; }
    [[nodiscard]] ImVec2 high() const { return {right(), bottom()}; }
    [[nodiscard]] ImVec2 centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool is_empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] bool holds(ImVec2 point) const {
        return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
    }

    [[nodiscard]] Box inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    [[nodiscard]] Box inset(float margin) const { return inset(margin, margin); }
    /// A box of this size about the same centre, no larger than this one.
    [[nodiscard]] Box middle(float wide, float tall) const {
        return inset(std::max(0.F, width - wide) / 2, std::max(0.F, height - tall) / 2);
    }
    /// The largest centred box with this ratio of width to height.
    [[nodiscard]] Box fitting(float ratio) const { return middle(height * ratio, width / ratio); }

    [[nodiscard]] Box column(int index, int count, float gap = usual_gap) const {
        const float step = (width + gap) / count;
        return {x + index * step, y, step - gap, height};
    }
    [[nodiscard]] Box row(int index, int count, float gap = usual_gap) const {
        const float step = (height + gap) / count;
        return {x, y + index * step, width, step - gap};
    }
    /// One tile of a table that is filled row by row.
    [[nodiscard]] Box tile(int index, int columns, int rows, float gap = usual_gap) const {
        return row(index / columns, rows, gap).column(index % columns, columns, gap);
    }

    Box cut_top(float size, float gap = usual_gap) {
        const Box piece{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return piece;
    }
    Box cut_bottom(float size, float gap = usual_gap) {
        const Box piece{x, bottom() - size, width, size};
        height -= size + gap;
        return piece;
    }
    Box cut_left(float size, float gap = usual_gap) {
        const Box piece{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return piece;
    }
    Box cut_right(float size, float gap = usual_gap) {
        const Box piece{right() - size, y, size, height};
        width -= size + gap;
        return piece;
    }
};

[[nodiscard]] inline Box box_around(ImVec2 centre, float radius) {
    return {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

}  // namespace molus
