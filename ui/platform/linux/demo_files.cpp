#include "ui/platform/demo_files.h"

#include "engine/base/input_error.h"

namespace molus {

DemoFiles find_demo() {
    std::error_code ignored;
    const auto program_folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
    for (const char* relative : {"share/molus/demo", "../share/molus/demo", "../../share/molus/demo"}) {
        const auto folder = (program_folder / relative).lexically_normal();
        DemoFiles files{folder / "demo.mp4", folder / "demo.game.json"};
        if (std::filesystem::exists(files.video, ignored) && std::filesystem::exists(files.game, ignored)) {
            return files;
        }
    }
    throw InputError(translated("the demo is missing: there is no share/molus/demo/demo.mp4 in or beside {}",
                                program_folder.string()));
}

}  // namespace molus
