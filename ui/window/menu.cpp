#include "ui/window/menu.h"

#include "ui/platform/system.h"
#include "ui/window/decks/deck_editor.h"
#include "ui/window/pages/past_games.h"
#include "ui/window/pages/rules.h"
#include "ui/window/pages/scores.h"
#include "ui/window/pages/settings.h"
#include "ui/window/parts.h"
#include "ui/window/play/overrules.h"
#include "ui/window/setup/camera_panel.h"
#include "ui/window/setup/first_game.h"
#include "ui/window/setup/phones_panel.h"
#include "ui/window/table/camera_view.h"
#include "ui/window/wrong/report_dialog.h"

namespace molus {
namespace {

Layer leaving_dialog() {
    return {.show = [](Scene& scene) {
        const Snapshot& now = scene.now;
        const Box room = closable_dialog(scene, 680, 320, tr("Who is leaving?"));
        for (Seat seat = 0; seat < std::ssize(now.plan.names); ++seat) {
            if (person_button(scene, numbered("leaves", seat), room.tile(seat, 2, 3), seat)) {
                scene.open(confirmation(tr("Is {} leaving?", now.plan.names[seat]),
                                        tr("The others go on, if there are two or more."), tr("Yes"),
                                        [seat](Scene& later) { later.post(command::PlayerLeaves{seat}); }));
                scene.close();
            }
        }
    }};
}

void ask_for_new_group(Scene& scene) {
    scene.open(confirmation(tr("Start a new group?"),
                            tr("The people, their scores, the phones' seats, the past games and all pictures and "
                               "recordings are wiped, and so is a stream's password. Decks and other settings stay."),
                            tr("Wipe them"), [](Scene& later) { later.post(command::NewGroup{}); }));
}

/// One column of the menu. Pressing an item closes the menu.
struct MenuColumn {
    Scene& scene;
    Box room;
    int items = 0;

    bool item(const std::string& name, const std::string& label, bool enabled = true) {
        const Box box = is_compact() ? room.tile(items++, 2, 3, 4) : room.cut_top(button_height + 4);
        const bool pressed = button(scene.controls, name, box, label,
                                    {.enabled = enabled, .type = by_layout(Type::strong, Type::strong, Type::small)});
        if (pressed) {
            scene.close();
        }
        return pressed;
    }
};

void table_items(Scene& scene, Box room) {
    MenuColumn column{scene, room};
    const Snapshot& now = scene.now;
    if (column.item("menu.camera", tr("Camera"))) {
        scene.open(camera_dialog());
    }
    if (column.item("menu.phones", tr("Phones"))) {
        scene.open(phones_dialog());
    }
    if (column.item("menu.stock", tr("Lost stones"), now.view.has_value())) {
        scene.open(stock_dialog());
    }
    if (now.view && column.item("menu.report", tr("Save a report…"))) {
        offer_report(scene);
    }
    if (!now.view &&
        column.item("menu.save_problem", tr("Save this problem"), now.stage == Stage::aiming && has_picture(now))) {
        scene.post(command::SaveProblem{});
    }
    if (column.item("menu.demo", tr("Watch the demo"), is_between_games(now))) {
        scene.post(command::PlayDemo{});
    }
}

void evening_items(Scene& scene, Box room) {
    MenuColumn column{scene, room};
    const bool under_way = scene.now.stage != Stage::planning;
    if (column.item("menu.new_game", tr("New game"), under_way)) {
        go_to_new_game(scene);
    }
    if (column.item("menu.leave", tr("A player leaves"), under_way)) {
        scene.open(leaving_dialog());
    }
    if (column.item("menu.new_group", tr("New group"))) {
        ask_for_new_group(scene);
    }
    if (column.item("menu.scores", tr("Scores"))) {
        scene.open(scores_page());
    }
    if (column.item("menu.past_games", tr("Past games"))) {
        scene.open(past_games_page(scene.session.store()));
    }
}

void program_items(Scene& scene, Box room) {
    MenuColumn column{scene, room};
    if (column.item("menu.first_game", tr("A first game"), is_between_games(scene.now))) {
        offer_first_game(scene);
    }
    if (column.item("menu.rules", tr("How to play"))) {
        scene.open(rules_page());
    }
    if (column.item("menu.decks", tr("Decks"))) {
        ask_if_playing(scene, tr("Edit the decks during a game?"), tr("Each change is saved at once."),
                       [](Scene& later) { later.open(deck_editor_page(later)); });
    }
    if (column.item("menu.settings", tr("Settings"))) {
        scene.open(settings_page());
    }
    if (!runs_in_browser() && column.item("menu.quit", tr("Quit"))) {
        ask_if_playing(scene, tr("Quit during a game?"), tr("The next launch offers to go on with it."),
                       [](Scene& later) { later.shell.close(); });
    }
}

}  // namespace

void go_to_new_game(Scene& scene) {
    const auto go = [](Scene& later) { later.post(command::NewGame{}); };
    if (game_is_on(scene.now)) {
        scene.open(abandon_confirmation(go));
    } else if (!scene.now.view && std::ranges::any_of(scene.now.seats, &SeatStatus::has_cards)) {
        scene.open(confirmation(tr("Go back to the players?"), tr("Everybody will have to enter their card again."),
                                tr("Go back"), go));
    } else {
        go(scene);
    }
}

void menu_button(Scene& scene, Box box) {
    if (icon_button(scene.controls, "menu", box, Icon::menu, tr("Menu"), {.key = 'M'})) {
        scene.open({.show = [](Scene& inside) {
            const Box room = closable_dialog(inside, 900, 416, tr("Menu"), 560);
            inside.controls.prefer("menu.camera");
            table_items(inside, part_of(room, 0, 3));
            evening_items(inside, part_of(room, 1, 3));
            program_items(inside, part_of(room, 2, 3));
        }});
    }
}

void back_to_players_button(Scene& scene, Box box) {
    if (button(scene.controls, "back", box, tr("← Players"))) {
        go_to_new_game(scene);
    }
}

}  // namespace molus
