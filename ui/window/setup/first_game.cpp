#include "ui/window/setup/first_game.h"

#include "ui/session/lesson.h"
#include "ui/window/parts.h"
#include "ui/window/setup/camera_panel.h"
#include "ui/window/setup/mounts.h"
#include "ui/window/table/board.h"
#include "ui/window/table/camera_view.h"

namespace molus {
namespace {

/// The lesson's card, beside its symbol as it will lie.
void paint_goal(const std::array<Colour, 4>& colours, Box room) {
    const Card card = lesson_setup(colours).players.front().cards.front();
    Figure figure;
    for (const Cell cell : card.shape) {
        figure.emplace(cell, figure.empty() ? Colour::diamond : card.colours.at(figure.size() % 2));
    }
    paint_cloth(room);
    room = room.middle(640, 260).inset(by_layout(0, 16));
    paint_card(room.cut_left(by_layout(200, 90)), card);
    const ImVec2 between = room.cut_left(by_layout(160, 70)).centre();
    const float half = by_layout(44, 30);
    paint_arrow({between.x - half, between.y}, {between.x + half, between.y}, theme::gold, 8);
    paint_figure(map_for(cells_taken(figure), room), figure);
}

void show_first_game_page(Scene& scene) {
    Box room = page(scene, tr("A first game"));
    if (!is_compact()) {
        show_mounts(scene, room.cut_bottom(200));
    }
    Box side = cut_beside(room, by_layout(room.column(2, 3).width, room.width * 0.52F), 240);
    has_source(scene.now) ? show_reading_with_advice(scene, room) : paint_goal(scene.now.plan.options.colours, room);
    const Box starts = side.cut_bottom(by_layout(154, 56));
    const bool can_watch = has_picture(scene.now) && !scene.now.demo;
    const auto start = [&](const std::string& name, const std::string& label, bool by_mouse) {
        const int index = static_cast<int>(by_mouse);
        const Emphasis emphasis = by_mouse != can_watch ? Emphasis::primary : Emphasis::plain;
        if (button(scene.controls, name, is_compact() ? starts.column(index, 2) : starts.row(index, 2), label,
                   {emphasis, 0, by_mouse || can_watch, Type::heading})) {
            scene.post(command::PlayLesson{by_mouse});
            scene.close();
        }
    };
    start("lesson_by_mouse", by_layout(tr("With the mouse"), tr("On the screen")), true);
    start("lesson_by_camera", tr("With the camera"), false);
    if (button(scene.controls, "camera", side.cut_bottom(row_height), tr("Camera…"), {.type = Type::body})) {
        scene.open(camera_dialog());
    }
    paint_text(side.inset(12, 0),
               tr("Five moves show how to play. To use real stones, put the diamond alone in the middle, with the "
                  "pool beside it."),
               {Type::strong});
}

}  // namespace

void offer_first_game(Scene& scene) {
    if (scene.now.stage != Stage::planning) {
        scene.post(command::NewGame{});
    }
    scene.open({true, show_first_game_page});
}

}  // namespace molus
