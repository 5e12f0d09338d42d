#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/platform/demo_files.h"
#include "ui/text/phrase.h"

namespace molus {

int run_demo(const DemoCall& call, WindowLaunch launch) {
    if (!call.terminal && !call.json && !why_no_display()) {
        launch.demo = true;
        return run_window(launch);
    }
    const DemoFiles demo = find_demo();
    print_remark(tr("This is the demo: a rendered film of a game, refereed as a camera's pictures would be."));
    run_watch({.source = demo.video, .game_file = demo.game, .json = call.json});
    return 0;
}

}  // namespace molus
