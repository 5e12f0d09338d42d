#pragma once

#include <filesystem>

namespace molus {

[[nodiscard]] std::filesystem::path user_home_folder();

// The XDG base folders, which all programs share.
[[nodiscard]] std::filesystem::path user_config_folder();
[[nodiscard]] std::filesystem::path user_data_folder();

}  // namespace molus
