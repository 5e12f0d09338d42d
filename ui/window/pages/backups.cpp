#include "ui/window/pages/backups.h"

#include <fmt/chrono.h>

#include "ui/platform/local_time.h"
#include "ui/platform/system.h"
#include "ui/storage/backup.h"
#include "ui/window/pages/file_dialog.h"
#include "ui/window/parts.h"

namespace molus {
namespace {

void offer_to_back_up(Scene& scene, Box box) {
    if (button(scene.controls, "back_up", box, tr("Back up…"), {.type = Type::body})) {
        const std::string name = fmt::format("backup-{:%Y-%m-%d}{}", local_time(), backup_extension);
        scene.open(save_file_dialog(tr("Save a backup"), name, [](Scene& later, const std::filesystem::path& path) {
            write_backup(later.session.store(), path);
        }));
    }
}

}  // namespace

void offer_backups(Scene& scene, Box row) {
    offer_to_back_up(scene, row.column(0, 2));
    if (button(scene.controls, "restore", row.column(1, 2), tr("Restore…"),
               {.enabled = is_between_games(scene.now), .type = Type::body})) {
        scene.open(open_file_dialog(
            tr("Restore a backup"), std::string(backup_extension),
            [](Scene& later, const std::filesystem::path& path) { later.post(command::Restore{path}); }));
    }
}

Layer home_screen_dialog() {
    return {.show = [](Scene& scene) {
        Box room = closable_dialog(scene, 720, 380, tr("Keep your cards safe"), 420);
        const Box buttons = room.cut_bottom(button_height);
        const std::string words =
            tr("This browser may erase your decks, people and scores when Molus is not used for a while. To keep them, "
               "choose “Add to Home Screen” or “Install” in the browser's menu, and open Molus from there. A backup "
               "takes along what is here.");
        paint_text(room, words, {.from_top = true});
        scene.controls.announce("home_screen", words);
        offer_to_back_up(scene, buttons.column(0, 2));
        if (button(scene.controls, "go_on_here", buttons.column(1, 2), tr("Go on"), {Emphasis::primary}) ||
            !storage_may_be_erased()) {
            scene.close();
        }
    }};
}

}  // namespace molus
