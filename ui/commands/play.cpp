#include "engine/base/input_error.h"
#include "ui/commands/commands.h"
#include "ui/commands/output.h"
#include "ui/commands/output_check.h"
#include "ui/storage/disk.h"
#include "ui/text/phrase.h"
#include "vision/sources/cameras.h"
#include "vision/sources/source.h"

namespace molus {
namespace {

/// Each further opening of the camera records to NAME-2.mkv, NAME-3.mkv and so on. Gives those that exist as well.
std::vector<std::string> files_of_recording(const std::filesystem::path& first) {
    std::vector<std::string> files{first.string()};
    const std::string stem = first.stem().string() + "-";
    for (const std::filesystem::path& file : paths_in(first.has_parent_path() ? first.parent_path() : ".")) {
        const std::string name = file.stem().string();
        if (file.extension() == first.extension() && name.size() > stem.size() && name.starts_with(stem) &&
            name.find_first_not_of("0123456789", stem.size()) == std::string::npos) {
            files.push_back(file.string());
        }
    }
    return files;
}

}  // namespace

int run_play(const WindowLaunch& launch) {
    if (!launch.record_to.empty()) {
        check_outputs({.inputs = {launch.source, launch.game_file},
                       .outputs = files_of_recording(launch.record_to),
                       .overwrite = launch.overwrite});
    }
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
