#include "ui/window/play/play_layout.h"

#include "ui/window/parts.h"
#include "ui/window/play/players.h"

namespace molus {
namespace {

constexpr float play_side_width = 336;

bool is_lesson(const Snapshot& now) {
    return now.guidance && now.guidance->is_lesson();
}

float height_of_demo_notice(const Snapshot& now) {
    return 60 + (is_lesson(now) ? 0 : usual_gap + row_height);
}

PlayLayout wide_play_layout(const Snapshot& now, const PublicView& view) {
    PlayLayout layout;
    Box room = whole_window().inset(window_margin);
    layout.headline = room.cut_top(128);
    Box side = room.cut_right(play_side_width);
    layout.overrules = room.cut_bottom(button_height);
    layout.table = room;
    layout.foot = side.cut_bottom(button_height);
    layout.state = side.cut_top(row_height);
    if (now.demo) {
        layout.demo = side.cut_top(height_of_demo_notice(now));
    }
    layout.pool = side.cut_top(88);
    layout.players = side.cut_top(std::min(side.height - 90, 64.F * static_cast<float>(view.players.size())));
    layout.moves = side;
    return layout;
}

/// Open cards are read from across the room, so they get the whole of the side.
PlayLayout wide_layout_for_open_cards(const Snapshot& now, const PublicView& view) {
    constexpr float least_for_moves = 150;
    PlayLayout layout;
    Box room = whole_window().inset(window_margin);
    const ImVec2 hands = size_for_hands(view, {room.width * 0.46F, room.height}, 170);
    Box side = room.cut_right(std::max(play_side_width, hands.x));
    layout.demo = now.demo ? side.cut_top(height_of_demo_notice(now)) : Box{};
    const bool has_moves = side.height - hands.y > least_for_moves;
    layout.players = side.cut_top(has_moves ? hands.y : side.height);
    layout.moves = has_moves ? side : Box{};
    layout.headline = room.cut_top(128);
    Box lowest = room.cut_bottom(button_height);
    Box above = room.cut_bottom(button_height + 4);
    layout.pool = above.cut_left(play_side_width);
    layout.foot = above;
    layout.state = lowest.cut_right(std::max(180.F, lowest.width - 540)).inset(0, 4);
    layout.overrules = lowest;
    layout.table = room;
    return layout;
}

/// The table keeps its place and size from move to move. Only a question, an objection or the end takes from it.
PlayLayout compact_play_layout(const Snapshot& now, const PublicView& view, bool on_board) {
    constexpr float gap = 4;
    const RefereeStatus& status = now.status;
    const bool asks = status.question && !view.outcome && !now.paused;
    PlayLayout layout;
    Box room = whole_window().inset(6);
    Box beside = is_upright() ? Box{} : room.cut_right(std::max(316.F, room.width * 0.42F), gap);
    Box& side = is_upright() ? room : beside;
    layout.state = (asks ? room : side).cut_top(finger, gap);
    layout.foot = layout.state.cut_right(4 * finger + 3 * gap, gap);
    layout.overrules = side.cut_bottom(finger, gap);
    if (now.demo && !is_lesson(now) && !on_board && !view.outcome && !asks) {
        layout.demo = side.cut_bottom(finger - 8, gap);
    } else if (on_board && !view.outcome && !asks) {
        layout.pool = side.cut_bottom(finger, gap);
    }
    float headline = std::clamp(0.19F * whole_window().height, 104.F, 150.F) + (on_board ? 0 : finger);
    if (asks) {
        headline = 230;
    } else if (view.outcome || status.attribution || status.amendment) {
        headline = 200;
    }
    layout.headline = is_upright() ? room.cut_top(headline, gap) : side;
    const bool has_goals = now.guidance && !now.guidance->goals.empty();
    if (cards_are_open(view.options) && !has_goals && !asks && !view.outcome) {
        const float share = on_board ? 0.4F : 0.5F;
        const ImVec2 most{room.width * (is_upright() ? 1 : share), room.height * (is_upright() ? share : 1)};
        const ImVec2 hands = size_for_hands(view, most, 96);
        layout.players = is_upright() ? room.cut_top(hands.y, gap) : room.cut_left(hands.x, gap);
    }
    layout.table = room;
    return layout;
}

}  // namespace

PlayLayout play_layout(const Snapshot& now, const PublicView& view, bool on_board) {
    if (is_compact()) {
        return compact_play_layout(now, view, on_board);
    }
    return cards_are_open(view.options) ? wide_layout_for_open_cards(now, view) : wide_play_layout(now, view);
}

}  // namespace molus
