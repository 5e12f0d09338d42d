#include "ui/window/play/rooms.h"

#include "ui/window/parts.h"
#include "ui/window/play/players.h"

namespace molus {
namespace {

constexpr float pool_height = 88;
constexpr float demo_height = 60;

PlayRooms wide_play_rooms(const Snapshot& now, const PublicView& view) {
    constexpr float side_width = 336;
    PlayRooms rooms;
    Box room = whole_window().inset(window_margin);
    // Open cards need the whole height of the side.
    Box side = cards_are_open(view.options) ? room.cut_right(side_width) : Box{};
    rooms.headline = room.cut_top(128);
    side = cards_are_open(view.options) ? side : room.cut_right(side_width);
    rooms.overrules = room.cut_bottom(button_height);
    rooms.table = room;
    rooms.foot = side.cut_bottom(button_height);
    rooms.state = side.cut_top(row_height);
    if (now.demo) {
        const bool is_lesson = now.guidance && now.guidance->is_lesson();
        rooms.demo = side.cut_top(demo_height + (is_lesson ? 0 : usual_gap + row_height));
    }
    rooms.pool = side.cut_top(pool_height);
    rooms.players = side.cut_top(std::min(side.height - 90, height_for_players(view)));
    rooms.moves = side;
    return rooms;
}

float compact_headline_height(const RefereeStatus& status, const PublicView& view) {
    if (status.question && !view.outcome) {
        return 220;
    }
    return view.outcome || status.attribution || status.amendment ? 190 : 104;
}

/// A move needs only the first screenful. The rest is scrolled to.
PlayRooms compact_play_rooms(const Snapshot& now, const PublicView& view, bool shows_all_cards) {
    constexpr float gap = 6;
    constexpr float overrules_height = 4 * finger + 3 * gap;
    constexpr float moves_height = 6 * finger;
    const Box window = whole_window().inset(8);
    const float headline = compact_headline_height(now.status, view);
    const float beside_table = headline + pool_height + finger + 3 * gap + (now.demo ? demo_height + gap : 0);
    const float table = shows_all_cards ? 250.F * static_cast<float>(view.players.size()) : 240;
    const float first = std::max(window.height, is_upright() ? beside_table + table : std::max(beside_table, table));
    const float rest = overrules_height + finger + height_for_players(view) + moves_height + 4 * gap;

    Box room = scrolling(window, first + rest);
    Box top = room.cut_top(first, gap);
    PlayRooms rooms;
    Box side = is_upright() ? top : top.cut_right(std::max(300.F, top.width * 0.4F), gap);
    rooms.demo = now.demo ? side.cut_top(demo_height, gap) : Box{};
    rooms.foot = side.cut_bottom(finger, gap);
    rooms.pool = side.cut_bottom(pool_height, gap);
    rooms.headline = is_upright() ? side.cut_top(headline, gap) : side;
    rooms.table = is_upright() ? side : top;
    rooms.overrules = room.cut_top(overrules_height, gap);
    rooms.state = room.cut_top(finger, gap);
    rooms.players = room.cut_top(height_for_players(view), gap);
    rooms.moves = room;
    return rooms;
}

}  // namespace

PlayRooms play_rooms(const Snapshot& now, const PublicView& view, bool shows_all_cards) {
    return is_compact() ? compact_play_rooms(now, view, shows_all_cards) : wide_play_rooms(now, view);
}

}  // namespace molus
