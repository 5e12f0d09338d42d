#include "ui/window/play/goals.h"

#include "ui/text/near_misses.h"
#include "ui/window/parts.h"
#include "ui/window/toolkit/badge.h"

namespace molus {
namespace {

/// One bead for each stone of the shape, filled if it is in place: it can be read without numbers.
void paint_beads(Box box, const Nearness& nearness) {
    const int count = static_cast<int>(nearness.cells.size());
    box = box.middle((box.height + 6) * count, box.height);
    for (int index = 0; index < count; ++index) {
        const Box place = box.column(index, count, 3).fitting(1);
        if (index < nearness.in_place()) {
            canvas().AddCircleFilled(place.centre(), place.width / 2, theme::gold);
        } else {
            canvas().AddCircle(place.centre(), place.width / 2 - 1.5F, theme::quiet, 0, 3);
        }
    }
}

void show_goal(Scene& scene, const Goal& goal, Box room) {
    room = room.middle(room.width, 260);
    paint_beads(room.cut_bottom(std::min(36.F, room.height / 7), 8), goal.nearness);
    paint_badge(room.cut_left(by_layout(64, 24), 8).cut_top(by_layout(64, 24)), scene.now.people[goal.seat]);
    paint_card(room, goal.card);
    scene.controls.announce(numbered("goal", goal.seat), describe(goal.nearness));
}

}  // namespace

void show_goals(Scene& scene, const PublicView& view, Box& table) {
    const std::optional<Guidance>& guidance = scene.now.guidance;
    if (!guidance || guidance->goals.empty()) {
        return;
    }
    const Box column = is_compact() ? table.cut_top(100) : table.cut_left(250);
    paint_panel(column);
    Box room = column.inset(by_layout(14, 6));
    const auto cut_words = [&](float height) {
        return is_compact() ? room.cut_right(room.width / 2) : room.cut_bottom(height);
    };
    const int count = static_cast<int>(guidance->goals.size());
    if (const std::string words = describe(*guidance, names_in(view)); words.empty()) {
        paint_text(cut_words(90), describe(guidance->goals.front().nearness),
                   {Type::heading, theme::text, Align::centre});
    } else {
        paint_text(cut_words(count > 1 ? 110 : 190), words, {Type::strong, theme::text, Align::centre});
        scene.controls.announce("guidance", words);
    }
    for (int index = 0; index < count; ++index) {
        show_goal(scene, guidance->goals[index],
                  is_compact() ? room.column(index, count, 6) : room.row(index, count, 16));
    }
}

}  // namespace molus
