#include "ui/platform/system.h"

namespace molus {

bool runs_in_browser() {
    return false;
}

bool has_full_screen() {
    return true;
}

bool storage_may_be_erased() {
    return false;
}

void hand_over(const std::filesystem::path& /*file*/) {}

void ask_system_for_file(const std::string& /*kinds*/) {}

void show_licences() {}

}  // namespace molus
