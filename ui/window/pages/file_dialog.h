#pragma once

#include "ui/window/scene.h"

namespace molus {

/// It may throw InputError: the dialog then stays open and shows the cause.
using FileAction = std::function<void(Scene&, const std::filesystem::path&)>;

/// Lists the files with this extension, such as ".json", or with one of several, such as ".jpg,.png".
[[nodiscard]] Layer open_file_dialog(std::string title, std::string extension, FileAction action);
/// Asks before a file is replaced, and tells where it was saved.
[[nodiscard]] Layer save_file_dialog(std::string title, const std::string& suggested_name, FileAction action);

}  // namespace molus
