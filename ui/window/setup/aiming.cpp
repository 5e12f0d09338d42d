#include "ui/window/setup/aiming.h"

#include "ui/text/troubles.h"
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
    std::string more = tr("Clear the middle, with the pool beside it. Then lay the diamond there.");
    Ink accent = theme::gold;
    if (!has_source(now)) {
        first = tr("Ready to play without a camera");
        more = by_layout(tr("Moves are made with the mouse or the keyboard."), tr("Moves are made on the screen."));
        accent = theme::calm;
    } else if (has_picture(now) && !now.advice.empty()) {
        first = describe(now.advice.front(), now.status.reading);
        more.clear();
        for (std::size_t index = 1; index < now.advice.size(); ++index) {
            more += describe(now.advice[index], now.status.reading) + " ";
        }
        accent = now.advice.front() == Advice::all_is_well ? theme::good : theme::gold;
        scene.controls.announce("advice", to_text(now.advice.front()));
    }
    if (now.starts_by_itself && has_picture(now)) {
        more = tr("We go on as soon as the diamond lies alone.");
    }
    Box room = banner(box, accent);
    if (accent == theme::good) {
        paint_tick(room.cut_left(by_layout(50, 30)).centre(), by_layout(18, 12), accent, 7);
    }
    if (!more.empty()) {
        paint_text(room.cut_bottom(by_layout(38.F, room.height / 2), 2), more, {Type::body, theme::quiet});
    }
    paint_text(room, first, {Type::heading});
}

struct AimingLayout {
    Box advice, picture, start, foot, mounts, camera;
};

AimingLayout wide_aiming_layout() {
    Box room = whole_window().inset(window_margin);
    AimingLayout layout{.camera = room.cut_right(336)};
    layout.start = layout.camera.cut_bottom(80);
    layout.advice = room.cut_top(100);
    layout.foot = room.cut_bottom(button_height);
    layout.mounts = room.cut_bottom(104);
    layout.picture = room;
    return layout;
}

/// The camera's settings and the ways to mount it have no room, and are behind a button.
AimingLayout compact_aiming_layout() {
    Box room = page_room();
    Box beside = is_upright() ? Box{} : room.cut_right(290, 6);
    Box& side = is_upright() ? room : beside;
    AimingLayout layout{.foot = side.cut_bottom(finger, 6)};
    layout.start = side.cut_bottom(button_height, 6);
    layout.advice = is_upright() ? side.cut_top(124, 6) : side;
    layout.picture = room;
    return layout;
}

}  // namespace

Layer aiming_screen() {
    return {.show = [camera = CameraPanel()](Scene& scene) mutable {
        Controls& controls = scene.controls;
        const AimingLayout layout = is_compact() ? compact_aiming_layout() : wide_aiming_layout();
        const auto place = [&](int index) { return layout.foot.column(index, 3, by_layout(usual_gap, 4.F)); };
        show_advice(scene, layout.advice);
        Box room = layout.picture;
        if (!has_source(scene.now)) {
            paint_board(room, Position{}.figure);
        } else {
            remark(controls, "cards_in_the_box", room.cut_bottom(row_height, 4),
                   tr("Leave the cards in the box for now: everybody can see this picture."), theme::gold);
            ask_about_mirror(scene, room);
            show_reading(scene, room);
        }
        if (button(controls, "aimed", layout.start, tr("On to the cards →"),
                   {.emphasis = Emphasis::primary, .type = Type::heading})) {
            scene.post(command::FinishAiming{});
        }
        back_to_players_button(scene, place(0));
        if (is_compact()) {
            if (button(controls, "camera", place(1), tr("Camera…"), {.type = Type::body})) {
                scene.open(camera_dialog());
            }
        } else {
            show_mounts(scene, layout.mounts);
            camera.show(scene, section(layout.camera, tr("Camera")));
            if (button(controls, "save_problem", place(1), tr("Save this problem"),
                       {.enabled = has_picture(scene.now), .type = Type::body})) {
                scene.post(command::SaveProblem{});
            }
        }
        menu_button(scene, place(2));
    }};
}

}  // namespace molus
