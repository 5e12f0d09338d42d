#include "ui/window/window.h"

#include <cstdlib>
#include <fstream>
#include <utility>

#include "ui/platform/terminal.h"
#include "ui/window/screens.h"

namespace molus {
namespace {

/// By a rename, so that a reader never sees half a file.
void replace_map_file(const std::string& path, const std::string& map) {
    const std::string draft = path + ".new";
    std::ofstream(draft) << map;
    std::error_code ignored;
    std::filesystem::rename(draft, path, ignored);
}

}  // namespace

std::optional<std::string> why_no_display() {
    return Shell::why_unavailable();
}

int run_window(const WindowLaunch& launch) {
    Session session({.folders = user_folders(),
                     .source = launch.source,
                     .demo = launch.demo,
                     .no_camera = launch.no_camera,
                     .game_file = launch.game_file,
                     .record_to = launch.record_to,
                     .mirrored = launch.mirrored,
                     .language = launch.language,
                     .on_change = Shell::wake,
                     .on_picture = Shell::wake});
    Shell shell(launch.width, launch.height);
    shell.set_full_screen(launch.full_screen || session.snapshot()->settings.full_screen);
    Screens screens(session, shell);
    // If it is set, that file lists the controls on the screen, for tests and assistive tools.
    const char* map_path = std::getenv("MOLUS_CONTROL_MAP");
    std::string last_map;
    catch_interrupts();
    while (!shell.is_closing() && !interrupted()) {
        shell.draw([&](const Input& input) { screens.show(input); });
        if (map_path != nullptr) {
            const std::string map = screens.controls().map(shell.screen_units_per_unit());
            if (std::exchange(last_map, map) != map) {
                replace_map_file(map_path, map);
            }
        }
        shell.sleep(screens.rest());
    }
    return 0;
}

}  // namespace molus
