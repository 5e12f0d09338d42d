#include "ui/window/cards/card_layout.h"

#include "ui/window/parts.h"

namespace molus {
namespace {

CardLayout wide_card_layout(Box room) {
    CardLayout layout;
    layout.tools = room.cut_top(button_height);
    layout.leave = layout.tools.cut_right(290);
    layout.title = layout.tools.cut_left(400);
    Box side = room.cut_right(290);
    layout.confirm = side.cut_bottom(76);
    paint_panel(side);
    paint_panel(room);
    layout.preview = side.inset(16);
    layout.main = room.inset(14);
    layout.grid = layout.main.middle(layout.main.height + 230, layout.main.height);
    layout.colours = layout.grid.cut_right(240, 24);
    return layout;
}

/// The pad's cells must be touch targets, so they get the full width of an upright screen, or else the full height.
CardLayout compact_card_layout(Box room, bool with_photograph) {
    constexpr float gap = 4;
    CardLayout layout;
    Box beside = is_upright() ? Box{} : room.cut_right(290, 8);
    Box& side = is_upright() ? room : beside;
    layout.title = side.cut_top(finger, gap);
    layout.leave = layout.title.cut_right(104, 6);
    layout.tools = side.cut_top(finger, gap);
    layout.confirm = side.cut_bottom(
        is_upright() ? std::clamp(side.height - (with_photograph ? 280 : 396), 72.F, with_photograph ? 260.F : 130.F)
                     : 52,
        gap);
    layout.main = layout.grid = room;
    if (is_upright()) {
        layout.colours = layout.grid.cut_bottom(finger, gap);
        layout.preview = layout.confirm.cut_left(layout.confirm.width - 110, gap);
        layout.confirm = Box(layout.confirm).cut_bottom(72);
        return layout;
    }
    layout.colours = side.cut_top(finger, gap);
    layout.preview = side;
    if (with_photograph) {
        layout.preview.height += layout.confirm.height + gap;
        layout.confirm.cut_left(layout.preview.height * card_ratio, 2 * gap);
    }
    return layout;
}

}  // namespace

CardLayout lay_out_card_page(bool with_photograph) {
    return is_compact() ? compact_card_layout(page_room(), with_photograph) : wide_card_layout(page_room());
}

}  // namespace molus
