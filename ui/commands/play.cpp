
#include "engine/input_error.h"
#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/text/phrase.h"
#include "vision/sources/cameras.h"
#include "vision/sources/source.h"

namespace molus {

int run_play(const WindowLaunch& launch) {
    const std::optional<std::string> no_display = why_no_display();
    if (!no_display) {
        return run_window(launch);
    }
    if (launch.source.empty() && launch.game_file.empty() && !launch.no_camera) {
        print_remark(list_cameras().empty()
                         ? tr("There is no display and no camera.")
                         : tr("There is no display. `molus watch` referees from a camera without one."));
        return run_demo({.terminal = true}, launch);
    }
    if (!launch.source.empty()) {
        // If the source is at fault too, the advice below would only lead to a second error.
        open_source(launch.source).reset();
    }
    throw InputError(translated("can't open the window: {}; `molus watch SOURCE --game FILE` needs none", *no_display));
}

}  // namespace molus
