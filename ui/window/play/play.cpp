#include "ui/window/play/play.h"

#include "ui/text/wording.h"
#include "ui/window/cards/peek.h"
#include "ui/window/menu.h"
#include "ui/window/parts.h"
#include "ui/window/play/headline.h"
#include "ui/window/play/moments.h"
#include "ui/window/play/mouse_moves.h"
#include "ui/window/play/overrules.h"
#include "ui/window/play/players.h"
#include "ui/window/play/table.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/table/framing.h"

namespace molus {
namespace {

Ink ink_for(Attention attention) {
    switch (attention) {
        case Attention::watching:
            return theme::good;
        case Attention::hand_in_view:
            return theme::calm;
        case Attention::blind:
            return theme::alarm;
        case Attention::paused:
        case Attention::over:
            return theme::quiet;
        default:
            return theme::gold;
    }
}

void show_state(Scene& scene, Box box) {
    const Snapshot& now = scene.now;
    const SourceView::State source = now.source.state;
    const Attention attention = now.outlook.attention;
    std::string words = describe(attention);
    Ink ink = ink_for(attention);
    if (attention != Attention::over && attention != Attention::paused &&
        (source == SourceView::State::none || source == SourceView::State::ended)) {
        words = source == SourceView::State::none ? tr("No camera") : tr("The film has ended");
        ink = theme::quiet;
    }
    paint_panel(box, blend(theme::panel, ink, 0.14F), box.height / 2);
    Box inner = box.inset(14, 3);
    canvas().AddCircleFilled(inner.cut_left(16).centre(), 8, ink);
    if (!now.source.recording_to.empty()) {
        paint_text(inner.cut_right(64), tr("recording"), {Type::small, theme::alarm, Align::right});
    }
    paint_text(inner, words, {Type::strong});
    scene.controls.announce("state", words);
}

void show_demo_notice(Scene& scene, Box box) {
    Box room = banner(box, theme::calm);
    if (button(scene.controls, "leave_demo", room.cut_right(104, 6), tr("Play for real"),
               {.emphasis = Emphasis::chosen, .type = Type::small})) {
        scene.post(command::NewGame{});
    }
    const std::string words = tr("Demo: I am refereeing a film, not a camera.");
    paint_text(room, words, {Type::small});
    scene.controls.announce("demo", words);
}

struct Play {
    MouseMove mouse_move;
    Framing framing;
    int moves_page = 0;
    bool zoomed = true;
    bool wants_board = false;

    void show_side(Scene& scene, const PublicView& view, Box side, bool on_board) {
        const Box foot = side.cut_bottom(button_height);
        show_state(scene, side.cut_top(row_height));
        if (scene.now.demo) {
            show_demo_notice(scene, side.cut_top(60));
        }
        const Box pool = side.cut_top(88);
        mouse_move.show_pool(scene, view, pool, on_board && !view.outcome);
        show_players(scene, view, side.cut_top(std::min(side.height - 100, height_for_players(scene.now, view))));
        show_moves(scene, view, side, moves_page);
        Controls& controls = scene.controls;
        if (button(controls, "peek", foot.column(0, 3, 6), tr("My card"), {.key = 'K', .type = Type::small})) {
            scene.open(peek_page());
        }
        const std::string other_view = on_board ? tr("Camera") : tr("Move by mouse");
        if (button(controls, "board", foot.column(1, 3, 6), other_view,
                   {.key = 'B', .enabled = has_picture(scene.now), .type = Type::small})) {
            wants_board = !wants_board;
            mouse_move = {};
        }
        menu_button(scene, foot.column(2, 3, 6));
    }

    void operator()(Scene& scene) {
        if (!scene.now.view) {
            return;
        }
        const PublicView& view = *scene.now.view;
        const bool on_board = wants_board || !has_picture(scene.now);
        Box room = whole_window().inset(window_margin);
        const Box side = room.cut_right(336);
        const Box overrules = room.cut_bottom(button_height);
        const std::vector<Cell> pointed_at =
            show_headline(scene, view, room.cut_top(100), on_board ? mouse_move.prompt(view) : "");
        zoomed = zoomed != scene.controls.shortcut('Z');
        // While the referee has lost the figure, people need the whole picture to aim again.
        const Attention attention = scene.now.outlook.attention;
        const bool whole = !zoomed || attention == Attention::seeking || attention == Attention::blind;
        const cv::Rect2f part = whole ? cv::Rect2f() : framing.follow(scene.now.outlook.reading);
        const std::optional<TableMap> map =
            on_board ? show_board(scene, view, room, pointed_at) : show_live_table(scene, view, room, part, pointed_at);
        if (map && on_board && !view.outcome) {
            mouse_move.show_cells(scene, view, *map);
        }
        show_winning_card(scene, view, map, room);
        show_overrules(scene, view, overrules);
        show_side(scene, view, side, on_board);
        if (scene.controls.shortcut('O')) {
            turn_picture(scene);
        }
    }
};

}  // namespace

Layer play_screen() {
    return {.show = Play{}};
}

}  // namespace molus
