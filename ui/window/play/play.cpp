#include "ui/window/play/play.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ui/text/refereeing.h"
#include "ui/text/standing_news.h"
#include "ui/window/cards/peek.h"
#include "ui/window/menu.h"
#include "ui/window/parts.h"
#include "ui/window/play/all_cards.h"
#include "ui/window/play/celebration.h"
#include "ui/window/play/ending.h"
#include "ui/window/play/goals.h"
#include "ui/window/play/headline.h"
#include "ui/window/play/moments.h"
#include "ui/window/play/mouse_moves.h"
#include "ui/window/play/overrules.h"
#include "ui/window/play/play_layout.h"
#include "ui/window/play/players.h"
#include "ui/window/play/standings.h"
#include "ui/window/play/table.h"
#include "ui/window/setup/first_game.h"
#include "ui/window/table/camera_view.h"

namespace molus {
namespace {

/// The opacity of buttons while nobody uses the computer. They stay just visible, so that none is pressed blindly.
constexpr float idle_opacity = 0.16F;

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
    const Attention attention = now.status.attention;
    std::string words = describe(attention);
    Ink ink = ink_for(attention);
    if (attention != Attention::over && attention != Attention::paused &&
        (source == SourceView::State::none || source == SourceView::State::ended)) {
        words = source == SourceView::State::none ? tr("No camera") : tr("The film has ended");
        ink = theme::quiet;
    }
    const Touch touch = scene.controls.add("say_again", box);
    if (touch.pressed || scene.controls.shortcut('S')) {
        scene.post(command::SayAgain{});
    }
    paint_panel(box, blend(theme::panel, ink, touch.hovered ? 0.24F : 0.14F), box.height / 2);
    Box inner = box.inset(by_layout(14, 8), 3);
    paint_icon(inner.cut_right(16, 2).centre(), Icon::speaker, theme::quiet);
    const ImVec2 lamp = inner.cut_left(16, by_layout(10, 6)).centre();
    canvas().AddCircleFilled(lamp, 8, ink);
    if (!now.source.recording_to.empty() && box.width < 300) {
        canvas().AddCircle(lamp, 10, theme::alarm, 0, 3);
    } else if (!now.source.recording_to.empty()) {
        paint_text(inner.cut_right(64), tr("recording"), {Type::small, theme::alarm, Align::right});
    }
    paint_text(inner, words, {by_layout(Type::strong, Type::small)});
    scene.controls.announce("state", words);
}

void offer_to_leave_demo(Scene& scene, Box box) {
    if (button(scene.controls, "leave_demo", box, tr("Play for real"),
               {.emphasis = Emphasis::chosen, .type = Type::small})) {
        scene.post(command::NewGame{});
    }
}

void show_demo_notice(Scene& scene, Box side) {
    const bool is_lesson = scene.now.guidance && scene.now.guidance->is_lesson();
    Box room = is_compact() ? banner(side, theme::calm).inset(0, -7) : banner(side.cut_top(60), theme::calm);
    if (!is_compact()) {
        offer_to_leave_demo(scene, room.cut_right(104, 6));
    }
    const std::string words =
        is_lesson ? tr("A practice game: it does not count.") : tr("Demo: I am refereeing a film, not a camera.");
    paint_text(room, words, {Type::small});
    scene.controls.announce("demo", words);
    if (!is_lesson && !is_compact() &&
        button(scene.controls, "first_game", side.cut_top(row_height), tr("A first game"))) {
        offer_first_game(scene);
    }
}

/// Cuts a line off the bottom of the table for lasting notices, such as that of the last round.
void show_standing_news(Scene& scene, const PublicView& view, Box& table) {
    const std::string news = fmt::to_string(fmt::join(standing_news(view), " "));
    if (!news.empty()) {
        const Box strip = table.cut_bottom(by_layout(row_height, news.size() > 70 ? 50.F : 34.F), by_layout(6, 4));
        paint_text(banner(strip, theme::calm).inset(0, by_layout(0, -6)), news, {Type::strong});
        scene.controls.announce("standing_news", news);
    }
}

/// Whether people may have to help the referee out.
bool needs_help(const Snapshot& now) {
    const Attention attention = now.status.attention;
    return attention == Attention::unsure || attention == Attention::blind || attention == Attention::paused ||
           (attention == Attention::awaiting && !now.computer_turn);
}

struct Play {
    MouseMove mouse_move;
    PlayTable table;
    Ending ending;
    ChangeTimer<int> last_input;
    ChangeTimer<int> last_mending;
    Scroller all_cards;
    int moves_page = 0;
    bool wants_board = false;

    /// 1 while somebody uses the computer, and fading to 0 once it is idle. Always 1 in the compact layout, since a
    /// touch screen has no pointer movement to bring the buttons back.
    float opacity_of_tools(Scene& scene) {
        constexpr Motion::Seconds idle_delay{5};
        constexpr Motion::Seconds fade_length{0.5};
        const Motion::Time touched = last_input.since(scene.controls.inputs_so_far(), scene.motion);
        const bool wanted = is_compact() || needs_help(scene.now) || scene.motion.lasts(touched, idle_delay);
        scene.controls.announce("tools", wanted ? "shown" : "stepped back");
        return wanted ? 1 : 1 - scene.motion.progress(touched + idle_delay, fade_length);
    }

    void show_cheer(Scene& scene, Box room) {
        const Motion::Time mended = last_mending.since(scene.now.mendings, scene.motion);
        if (scene.now.mendings > 0 && scene.motion.lasts(mended, Motion::Seconds(3))) {
            paint_cheer(room.inset(by_layout(36, 24)).cut_bottom(by_layout(96, 60)).middle(500, 96), well_done(),
                        scene.motion, mended);
            scene.controls.announce("cheer", well_done());
        }
    }

    void show_side(Scene& scene, const PublicView& view, const PlayLayout& layout, bool on_board, float tools) {
        show_state(scene, layout.state);
        if (!layout.demo.is_empty()) {
            show_demo_notice(scene, layout.demo);
        }
        if (!layout.pool.is_empty()) {
            mouse_move.show_pool(scene, view, layout.pool, on_board && !view.outcome);
        }
        if (!layout.players.is_empty()) {
            show_players(scene, view, layout.players);
        }
        if (!layout.moves.is_empty()) {
            const ScopedOpacity fade(tools);
            show_moves(scene, view, layout.moves, moves_page);
        }
        scene.controls.announce("moments", std::to_string(scene.now.moments.size()));
        offer_last_moment(scene);
        const ScopedOpacity fade(std::max(tools, idle_opacity));
        show_foot(scene, layout.foot, on_board, layout.moves.is_empty());
    }

    void show_foot(Scene& scene, Box foot, bool on_board, bool with_standings) {
        Controls& controls = scene.controls;
        const float gap = by_layout(6, 4);
        const float width = foot.column(0, with_standings ? 4 : 3, gap).width;
        if (scene.now.demo && is_compact()) {
            offer_to_leave_demo(scene, foot.cut_left(2 * width + gap, gap));
        } else {
            if (with_standings && icon_button(controls, "standings", foot.cut_left(width, gap), Icon::people,
                                              tr("Moves"), {.type = Type::small})) {
                scene.open(standings_page());
            }
            if (icon_button(controls, "peek", foot.cut_left(width, gap), Icon::card, tr("My card"),
                            {.key = 'K', .type = Type::small})) {
                scene.open(peek_page());
            }
        }
        const std::string other_view = on_board ? tr("Camera") : by_layout(tr("Move by mouse"), tr("Move by touch"));
        if (icon_button(controls, "board", foot.cut_left(width, gap), on_board ? Icon::camera : Icon::board, other_view,
                        {.key = 'B', .enabled = has_picture(scene.now), .type = Type::small})) {
            wants_board = !wants_board;
            mouse_move = {};
        }
        menu_button(scene, foot);
    }

    void show_table(Scene& scene, const PublicView& view, Box room, const PlayTable::Wanted& wanted) {
        if (ending.shows_all_cards(scene.now)) {
            table.note_hidden(scene.motion);
            show_all_cards(scene, view, room, quarter_turns_of_board(scene.now), all_cards);
            return;
        }
        show_goals(scene, view, room);
        show_standing_news(scene, view, room);
        const std::optional<TableMap> map = table.show(scene, view, room, wanted);
        if (map && wanted.on_board && !view.outcome) {
            mouse_move.show_cells(scene, view, *map, table.board());
            if (const std::optional<Box> dish = table.dish(); dish && wanted.task) {
                mouse_move.offer_dish(scene, view, *dish, wanted.task->arrows);
            }
        }
        ending.show_winner(scene, view, room);
        show_cheer(scene, room);
    }

    void operator()(Scene& scene) {
        if (!scene.now.view) {
            return;
        }
        const PublicView& view = *scene.now.view;
        const bool on_board = wants_board || !has_picture(scene.now);
        PlayTable::Wanted wanted{
            .on_board = on_board, .task = task_of(scene.now, view, on_board), .tools = opacity_of_tools(scene)};
        const PlayLayout layout = play_layout(scene.now, view, wanted.on_board);
        wanted.pool = is_compact() ? layout.pool : Box{};

        ending.follow(scene, view);
        if (view.outcome) {
            ending.show_headline(scene, view, *view.outcome, layout.headline);
        } else {
            wanted.pointed_at = show_headline(scene, view, wanted.task, layout.headline,
                                              wanted.on_board ? mouse_move.prompt(view) : "");
        }
        show_table(scene, view, layout.table, wanted);
        show_overrules(scene, view, layout.overrules, std::max(wanted.tools, idle_opacity));
        show_side(scene, view, layout, wanted.on_board, wanted.tools);
        mouse_move.paint_carried();
        ending.show_confetti(scene, view);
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
