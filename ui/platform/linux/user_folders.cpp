#include "ui/platform/user_folders.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <optional>

namespace molus {
namespace {

/// The specification says to ignore a relative path.
std::optional<std::filesystem::path> folder_in_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && value[0] == '/' ? std::optional<std::filesystem::path>(value) : std::nullopt;
}

}  // namespace

std::filesystem::path user_home_folder() {
    if (const auto home = folder_in_variable("HOME")) {
        return *home;
    }
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/nonexistent";
}

std::filesystem::path user_config_folder() {
    return folder_in_variable("XDG_CONFIG_HOME").value_or(user_home_folder() / ".config");
}

std::filesystem::path user_data_folder() {
    return folder_in_variable("XDG_DATA_HOME").value_or(user_home_folder() / ".local/share");
}

}  // namespace molus
