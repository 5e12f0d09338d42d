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

void show_goal(Scene& scene, const Goal& goal, Box room, bool with_badge) {
    room = room.middle(room.width, with_badge ? 260 : 330);
    paint_beads(room.cut_bottom(std::min(36.F, room.height / 6), by_layout(8, 3)), goal.nearness);
    if (with_badge) {
        paint_badge(room.cut_left(by_layout(64, 24), by_layout(8, 2)).cut_top(by_layout(64, 24)),
                    scene.now.people[goal.seat]);
    }
    paint_card(room, goal.card);
    scene.controls.announce(numbered("goal", goal.seat), describe(goal.nearness));
}

/// In a strip, a single card gets the whole height, and its beads lie beside it.
void show_goal_in_strip(Scene& scene, const Goal& goal, const std::string& words, Box room) {
    paint_card(room.cut_left(room.height * card_ratio), goal.card);
    paint_beads(room.cut_top(room.height * (words.empty() ? 0.55F : 0.26F), 2).middle(room.width, 40), goal.nearness);
    paint_text(room, words.empty() ? describe(goal.nearness) : words, {Type::strong, theme::text, Align::centre});
    scene.controls.announce(numbered("goal", goal.seat), describe(goal.nearness));
}

}  // namespace

void show_goals(Scene& scene, const PublicView& view, Box& table) {
    const std::optional<Guidance>& guidance = scene.now.guidance;
    if (!guidance || guidance->goals.empty()) {
        return;
    }
    const int count = static_cast<int>(guidance->goals.size());
    const std::string words = describe(*guidance, names_in(view));
    const Box panel = is_upright()
                          ? table.cut_top(std::max(96.F, table.height * (words.empty() ? 0.38F : 0.32F)), 4)
                          : table.cut_left(by_layout(250.F, std::max(124.F, table.width * 0.33F)), by_layout(10, 4));
    paint_panel(panel);
    Box room = panel.inset(by_layout(14, 5));
    const bool with_badge = count > 1 || (guidance->kind == Guidance::Kind::hint && cards_are_open(view.options));
    if (!words.empty()) {
        scene.controls.announce("guidance", words);
    }
    if (is_upright() && !with_badge) {
        show_goal_in_strip(scene, guidance->goals.front(), words, room);
        return;
    }
    const auto cut_words = [&](float height) {
        return is_upright() ? room.cut_right(room.width * (count > 1 ? 0.45F : 0.62F))
                            : room.cut_bottom(height * by_layout(1.F, 0.8F), by_layout(10, 4));
    };
    if (words.empty()) {
        paint_text(cut_words(90), describe(guidance->goals.front().nearness),
                   {Type::heading, theme::text, Align::centre});
    } else {
        paint_text(cut_words(count > 1 ? 110 : 190), words, {Type::strong, theme::text, Align::centre});
    }
    for (int index = 0; index < count; ++index) {
        show_goal(scene, guidance->goals[index],
                  is_upright() ? room.column(index, count, 6) : room.row(index, count, by_layout(16, 4)), with_badge);
    }
}

}  // namespace molus
