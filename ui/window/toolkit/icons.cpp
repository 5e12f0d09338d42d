#include "ui/window/toolkit/icons.h"

#include "ui/window/toolkit/paint.h"

namespace molus {

void paint_icon(ImVec2 centre, Icon icon, Ink ink) {
    const auto at = [&](float x, float y, float width, float height) {
        return Box{centre.x + x, centre.y + y, width, height};
    };
    const auto dot = [&](float x, float y, float radius) {
        canvas().AddCircleFilled({centre.x + x, centre.y + y}, radius, ink);
    };
    switch (icon) {
        case Icon::menu:
            for (const float y : {-8.5F, -1.5F, 5.5F}) {
                paint_panel(at(-11, y, 22, 3), ink, 1.5F);
            }
            break;
        case Icon::card:
            paint_outline(at(-10, -13, 20, 26), ink, 2, 4);
            dot(-3, -5, 2.5F);
            dot(-3, 1, 2.5F);
            dot(3, 1, 2.5F);
            break;
        case Icon::people:
            for (const float x : {-7.F, 7.F}) {
                dot(x, -6, 4.5F);
                paint_panel(at(x - 6, 0, 12, 11), ink, 4);
            }
            break;
        case Icon::camera:
            paint_outline(at(-13, -8, 26, 19), ink, 2, 4);
            paint_panel(at(-5, -12, 10, 5), ink, 1.5F);
            dot(0, 1.5F, 5);
            break;
        case Icon::speaker:
            paint_panel(at(-8, -3, 6, 6), ink, 1);
            canvas().AddTriangleFilled({centre.x - 8, centre.y}, {centre.x + 1, centre.y - 8},
                                       {centre.x + 1, centre.y + 8}, ink);
            canvas().PathArcTo(centre, 7, -0.8F, 0.8F);
            canvas().PathStroke(ink, 0, 2);
            break;
        case Icon::board:
            for (const ImVec2 cell : {ImVec2(0, 0), ImVec2(-9, 0), ImVec2(9, 0), ImVec2(0, -9), ImVec2(0, 9)}) {
                dot(cell.x, cell.y, 3.8F);
            }
            break;
    }
}

}  // namespace molus
