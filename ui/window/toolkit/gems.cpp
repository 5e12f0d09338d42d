#include "ui/window/toolkit/gems.h"

#include <cmath>
#include <initializer_list>
#include <numbers>

namespace molus {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// Draws in a glyph's own units: it spans about -1 to 1.
struct GlyphPen {
    ImVec2 centre;
    float unit;
    Ink ink;

    [[nodiscard]] ImVec2 at(ImVec2 point) const { return {centre.x + point.x * unit, centre.y + point.y * unit}; }
    void disc(ImVec2 point, float radius) const { canvas().AddCircleFilled(at(point), radius * unit, ink); }
    /// Convex and clockwise.
    void polygon(std::initializer_list<ImVec2> corners) const {
        for (const ImVec2 corner : corners) {
            canvas().PathLineTo(at(corner));
        }
        canvas().PathFillConvex(ink);
    }
    void bar(float x, float y) const { polygon({{-x, -y}, {x, -y}, {x, y}, {-x, y}}); }
};

/// Clockwise from the top.
ImVec2 on_dial(float turns, float radius) {
    return {radius * std::sin(turns * full_turn), -radius * std::cos(turns * full_turn)};
}

void paint_glyph(const GlyphPen& pen, Colour colour, Ink body) {
    switch (colour) {
        case Colour::red:
            pen.disc({-0.45F, -0.3F}, 0.52F);
            pen.disc({0.45F, -0.3F}, 0.52F);
            return pen.polygon({{-0.85F, 0.04F}, {0, -0.4F}, {0.85F, 0.04F}, {0, 0.98F}});
        case Colour::orange:
            return pen.polygon({{0, -1}, {0.87F, -0.5F}, {0.87F, 0.5F}, {0, 1}, {-0.87F, 0.5F}, {-0.87F, -0.5F}});
        case Colour::yellow:
            for (int point = 0; point < 5; ++point) {
                const float turns = static_cast<float>(point) / 5;
                pen.polygon({on_dial(turns, 1.15F), on_dial(turns + 0.3F, 0.46F), on_dial(turns + 0.7F, 0.46F)});
            }
            return pen.disc({}, 0.4F);
        case Colour::green:
            return pen.polygon({{0, -1.05F}, {0.95F, 0.65F}, {-0.95F, 0.65F}});
        case Colour::blue:
            return pen.bar(0.75F, 0.75F);
        case Colour::purple:
            pen.disc({}, 0.95F);
            return GlyphPen{pen.centre, pen.unit, body}.disc({0.45F, -0.15F}, 0.75F);
        case Colour::pink:
            for (int petal = 0; petal < 5; ++petal) {
                pen.disc(on_dial(static_cast<float>(petal) / 5, 0.66F), 0.4F);
            }
            return;
        case Colour::brown:
            return pen.bar(1, 0.34F);
        case Colour::white:
            return canvas().AddCircle(pen.centre, pen.unit * 0.8F, pen.ink, 0, pen.unit * 0.34F);
        case Colour::grey:
            pen.bar(0.95F, 0.27F);
            return pen.bar(0.27F, 0.95F);
        case Colour::black:
            return pen.disc({}, 0.72F);
        case Colour::diamond:
            pen.polygon({{0, -1.2F}, {0.85F, 0}, {0, 1.2F}, {-0.85F, 0}});
            return GlyphPen{pen.centre, pen.unit, blend(pen.ink, theme::white, 0.4F)}.polygon(
                {{0, -1.2F}, {0, 1.2F}, {-0.85F, 0}});
    }
}

void paint_shine(ImVec2 centre, float radius) {
    canvas().PathArcTo(centre, radius * 0.76F, full_turn * 0.56F, full_turn * 0.70F);
    canvas().PathStroke(faded(theme::white, 0.5F), 0, radius * 0.11F);
}

}  // namespace

Ink ink_of(Colour colour) {
    constexpr std::array<std::uint32_t, 12> by_colour{0xe23d45, 0xf58a2b, 0xf8d23c, 0x2fa85a, 0x3378e6, 0x9555d6,
                                                      0xf792c0, 0x93603a, 0xf6f3ec, 0x868b93, 0x26252b, 0xdff5fc};
    return ink_of(by_colour[static_cast<std::size_t>(colour)]);
}

Ink glyph_ink(Colour colour) {
    if (colour == Colour::diamond) {
        return ink_of(0x2f7fa8);
    }
    const bool pale =
        colour == Colour::yellow || colour == Colour::white || colour == Colour::pink || colour == Colour::orange;
    return pale ? blend(ink_of(colour), theme::black, 0.68F) : blend(ink_of(colour), theme::white, 0.9F);
}

Cell size_of(const Shape& shape) {
    Cell size;
    for (const Cell cell : shape) {
        size = {std::max(size.x, cell.x + 1), std::max(size.y, cell.y + 1)};
    }
    return size;
}

void paint_gem(ImVec2 centre, float radius, Colour colour) {
    const Ink body = ink_of(colour);
    const Ink rim = colour == Colour::black ? ink_of(0x77737d) : blend(body, theme::black, 0.3F);
    canvas().AddCircleFilled({centre.x, centre.y + radius * 0.1F}, radius, faded(theme::black, 0.28F));
    canvas().AddCircleFilled(centre, radius, rim);
    canvas().AddCircleFilled({centre.x, centre.y - radius * 0.03F}, radius * 0.9F, body);
    paint_glyph({centre, radius * 0.5F, glyph_ink(colour)}, colour, body);
    paint_shine(centre, radius);
}

void paint_gem(Box box, Colour colour) {
    paint_gem(box.centre(), std::min(box.width, box.height) / 2, colour);
}

void paint_either(ImVec2 centre, float radius, const std::array<Colour, 2>& colours) {
    canvas().AddCircleFilled(centre, radius, faded(theme::dark_text, 0.8F));
    float angle = full_turn * 0.375F;
    for (const Colour colour : colours) {
        canvas().PathArcTo(centre, radius * 0.9F, angle, angle + full_turn / 2);
        canvas().PathFillConvex(ink_of(colour));
        angle += full_turn / 2;
    }
    paint_shine(centre, radius * 0.9F);
}

void paint_card(Box box, const Card& card) {
    const Box face = box.fitting(card_ratio);
    paint_panel(face, theme::paper, face.width * 0.09F);
    Box inner = face.inset(face.width * 0.08F);
    const Box foot = inner.cut_bottom(face.height * 0.2F, face.height * 0.03F);
    const float radius = foot.height / 2;
    paint_gem({foot.centre().x - radius * 1.2F, foot.centre().y}, radius, card.colours[0]);
    paint_gem({foot.centre().x + radius * 1.2F, foot.centre().y}, radius, card.colours[1]);
    const Cell size = size_of(card.shape);
    const float pitch = std::min(inner.width, inner.height) / static_cast<float>(std::max({size.x, size.y, 3}));
    const Box grid = inner.middle(pitch * size.x, pitch * size.y);
    for (const Cell cell : card.shape) {
        paint_either({grid.x + (cell.x + 0.5F) * pitch, grid.y + (cell.y + 0.5F) * pitch}, pitch * 0.47F, card.colours);
    }
}

void paint_card_back(Box box) {
    const Box back = box.fitting(card_ratio);
    paint_panel(back, ink_of(0x7a3350), back.width * 0.09F);
    paint_outline(back.inset(back.width * 0.07F), theme::gold, back.width * 0.015F, back.width * 0.05F);
    paint_gem(back.centre(), back.width * 0.22F, Colour::diamond);
}

}  // namespace molus
