#include "ui/window/cards/card_rooms.h"

#include "ui/window/parts.h"

namespace molus {
namespace {

CardRooms wide_card_rooms(Box room) {
    CardRooms rooms;
    rooms.tools = room.cut_top(button_height);
    rooms.leave = rooms.tools.cut_right(290);
    rooms.title = rooms.tools.cut_left(400);
    Box side = room.cut_right(290);
    rooms.confirm = side.cut_bottom(76);
    paint_panel(side);
    paint_panel(room);
    rooms.preview = side.inset(16);
    rooms.main = room.inset(14);
    rooms.grid = rooms.main.middle(rooms.main.height + 230, rooms.main.height);
    rooms.colours = rooms.grid.cut_right(240, 24);
    return rooms;
}

/// The pad's cells must be a finger wide, so they get the whole width of an upright screen, and the height of another.
CardRooms compact_card_rooms(Box room, bool with_photograph) {
    constexpr float gap = 4;
    CardRooms rooms;
    Box beside = is_upright() ? Box{} : room.cut_right(290, 8);
    Box& side = is_upright() ? room : beside;
    rooms.title = side.cut_top(finger, gap);
    rooms.leave = rooms.title.cut_right(104, 6);
    rooms.tools = side.cut_top(finger, gap);
    rooms.confirm = side.cut_bottom(
        is_upright() ? std::clamp(side.height - (with_photograph ? 280 : 396), 72.F, with_photograph ? 260.F : 130.F)
                     : 52,
        gap);
    rooms.main = rooms.grid = room;
    if (is_upright()) {
        rooms.colours = rooms.grid.cut_bottom(finger, gap);
        rooms.preview = rooms.confirm.cut_left(rooms.confirm.width - 110, gap);
        rooms.confirm = Box(rooms.confirm).cut_bottom(72);
        return rooms;
    }
    rooms.colours = side.cut_top(finger, gap);
    rooms.preview = side;
    if (with_photograph) {
        rooms.preview.height += rooms.confirm.height + gap;
        rooms.confirm.cut_left(rooms.preview.height * card_ratio, 2 * gap);
    }
    return rooms;
}

}  // namespace

CardRooms lay_out_card_page(bool with_photograph) {
    return is_compact() ? compact_card_rooms(page_room(), with_photograph) : wide_card_rooms(page_room());
}

}  // namespace molus
