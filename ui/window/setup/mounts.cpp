#include "ui/window/setup/mounts.h"

#include "ui/window/parts.h"

namespace molus {
namespace {

/// A view from the side, 300 wide and 240 high, with the table's top at 220.
class MountDrawing {
public:
    explicit MountDrawing(Box box) : box_(box.fitting(300.F / 240)) {}

    void block(float x, float y, float width, float height, Ink ink) const {
        canvas().AddRectFilled(at({x, y}), at({x + width, y + height}), ink, 3 * scale());
    }
    void bar(ImVec2 from, ImVec2 to, float thickness, Ink ink) const {
        canvas().AddLine(at(from), at(to), ink, thickness * scale());
    }
    /// The table, what the lens sees of it, and the stones in the middle of that.
    void table_seen_from(ImVec2 lens, float left, float right, const std::array<Colour, 4>& colours) const {
        canvas().AddTriangleFilled(at(lens), at({right, 220}), at({left, 220}), faded(theme::gold, 0.3F));
        block(0, 220, 300, 14, ink_of(0xb98a5a));
        const std::array stones{colours[0], Colour::diamond, colours[1]};
        for (int index = 0; index < 3; ++index) {
            paint_gem(at({(left + right) / 2 + 32.F * (index - 1), 206}), 14 * scale(), stones[index]);
        }
        canvas().AddCircleFilled(at(lens), 8 * scale(), theme::gold);
    }

private:
    [[nodiscard]] float scale() const { return box_.width / 300; }
    [[nodiscard]] ImVec2 at(ImVec2 point) const { return {box_.x + point.x * scale(), box_.y + point.y * scale()}; }

    Box box_;
};

void draw_stand(const MountDrawing& drawing, const std::array<Colour, 4>& colours) {
    drawing.table_seen_from({175, 40}, 85, 265, colours);
    drawing.block(14, 210, 56, 10, theme::quiet);
    drawing.block(38, 14, 9, 200, theme::quiet);
    drawing.block(38, 14, 120, 9, theme::quiet);
    drawing.block(147, 4, 56, 32, theme::text);
}

void draw_books(const MountDrawing& drawing, const std::array<Colour, 4>& colours) {
    drawing.table_seen_from({128, 52}, 120, 296, colours);
    float top = 220;
    float shift = 3;
    for (const std::uint32_t cover : {0x7b8fa8, 0xc4796a, 0x7fa387, 0xd0b273, 0x8f83ab, 0xc4796a}) {
        top -= 24;
        shift = -shift;
        drawing.block(14 + shift, top, 82, 22, ink_of(cover));
    }
    drawing.bar({56, 72}, {136, 36}, 12, theme::text);
}

void draw_laptop(const MountDrawing& drawing, const std::array<Colour, 4>& colours) {
    drawing.table_seen_from({88, 52}, 150, 298, colours);
    drawing.block(14, 156, 104, 64, ink_of(0xd0b273));
    drawing.block(10, 145, 110, 10, theme::text);
    drawing.bar({14, 148}, {82, 42}, 10, theme::text);
}

}  // namespace

void show_mounts(Scene& scene, Box box) {
    const std::array drawings{draw_stand, draw_books, draw_laptop};
    const std::array captions{tr("A webcam on a stand, looking down"), tr("A phone on a pile of books"),
                              tr("A laptop on a box, its lid tipped")};
    for (int index = 0; index < 3; ++index) {
        const Box place = box.column(index, 3, by_layout(10, 4));
        paint_panel(place);
        Box room = place.inset(by_layout(10, 4), 8);
        const bool is_tall = room.height > room.width / 2;
        const Box caption = is_tall ? room.cut_bottom(50) : room.cut_right(room.width - room.height * 1.25F - 10);
        drawings[index](MountDrawing(room), scene.now.plan.options.colours);
        paint_text(caption, captions[index], {Type::body, theme::text, is_tall ? Align::centre : Align::left});
        scene.controls.announce(numbered("mount", index), captions[index]);
    }
}

}  // namespace molus
