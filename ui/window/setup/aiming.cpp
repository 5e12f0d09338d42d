#include "ui/window/setup/aiming.h"

#include "ui/text/troubles.h"
#include "ui/window/cards/peek.h"
#include "ui/window/menu.h"
#include "ui/window/parts.h"
#include "ui/window/setup/camera_panel.h"
#include "ui/window/setup/mounts.h"
#include "ui/window/table/camera_view.h"

namespace molus {
namespace {

void show_advice(Scene& scene, Box box) {
    const Snapshot& now = scene.now;
    std::string first = tr("Aim the camera at the table");
    std::string more = tr("Put the diamond in the middle, with the pool beside it.");
    Ink accent = theme::gold;
    if (now.source.state == SourceView::State::none) {
        first = tr("Ready to play without a camera");
        more = by_layout(tr("Moves are made with the mouse or the keyboard."), tr("Moves are made on the screen."));
        accent = theme::calm;
    } else if (has_picture(now) && !now.advice.empty()) {
        first = describe(now.advice.front(), now.outlook.reading);
        more.clear();
        for (std::size_t index = 1; index < now.advice.size(); ++index) {
            more += describe(now.advice[index], now.outlook.reading) + " ";
        }
        accent = now.advice.front() == Advice::all_is_well ? theme::good : theme::gold;
        scene.controls.announce("advice", to_text(now.advice.front()));
    }
    if (now.starts_by_itself && has_picture(now)) {
        more = tr("The game starts as soon as the diamond lies alone.");
    }
    Box room = banner(box, accent);
    if (accent == theme::good) {
        paint_tick(room.cut_left(50).centre(), 18, accent, 7);
    }
    if (!more.empty()) {
        paint_text(room.cut_bottom(38, 2), more, {Type::body, theme::quiet});
    }
    paint_text(room, first, {Type::heading});
}

}  // namespace

Layer aiming_screen() {
    return {.show = [camera = CameraPanel()](Scene& scene) mutable {
        Controls& controls = scene.controls;
        Box room = is_compact() ? page_room(1150) : whole_window().inset(window_margin);
        Box side = cut_side(room, 336, 380);
        show_advice(scene, room.cut_top(100));
        const Box mounts = is_compact() ? room.cut_bottom(160) : Box{};
        const Box foot = room.cut_bottom(by_layout(button_height, 2 * finger + usual_gap));
        const auto place = [&](int index) { return foot.tile(index, by_layout(4, 2), by_layout(1, 2)); };
        const Box start = is_compact() ? room.cut_bottom(60) : side.cut_bottom(80);
        show_mounts(scene, is_compact() ? mounts : room.cut_bottom(104));
        if (scene.now.source.state == SourceView::State::none) {
            paint_board(room, Position{}.figure);
        } else {
            const Box caption = room.cut_bottom(by_layout(24, 36), 4);
            show_reading(scene, room);
            if (has_picture(scene.now)) {
                paint_text(caption, tr("All but the figure is blurred on the screen, so that no card can be read."),
                           {Type::small, theme::quiet, Align::centre});
            }
        }
        if (button(controls, "start", start, tr("Start the game"),
                   {.emphasis = Emphasis::primary, .type = Type::heading})) {
            scene.post(command::Start{});
        }
        camera.show(scene, section(side, tr("Camera")));
        back_to_players_button(scene, place(0));
        if (button(controls, "peek", place(1), tr("My card"), {.key = 'K'})) {
            scene.open(peek_page());
        }
        if (button(controls, "save_problem", place(2), tr("Save this problem"), {.enabled = has_picture(scene.now)})) {
            scene.post(command::SaveProblem{});
        }
        menu_button(scene, place(3));
    }};
}

}  // namespace molus
