#pragma once

#include <filesystem>
#include <string>

namespace molus {

/// In a browser the system has the dialogs for files and the keyboard. There is no server, stream or recording, and
/// nothing to quit.
[[nodiscard]] bool runs_in_browser();

/// An iPhone has none.
[[nodiscard]] bool has_full_screen();

/// Whether the system may erase what is stored, as a browser does that has refused lasting storage.
[[nodiscard]] bool storage_may_be_erased();

/// Brings a file that has just been saved to where people can get at it. On a desktop it is there already.
void hand_over(const std::filesystem::path& file);

/// Opens the system's dialog, if it has one, for such kinds as ".json" or "video/*". The file then comes as if it had
/// been dropped on the window.
void ask_system_for_file(const std::string& kinds);

/// Opens the site's licence notices in a tab of their own. A desktop has them as a file.
void show_licences();

}  // namespace molus
