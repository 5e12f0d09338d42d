#pragma once

#include <filesystem>
#include <string>

namespace molus {

/// A browser provides the file dialogs and the on-screen keyboard. There is no server, stream or recording, and
/// nothing to quit.
[[nodiscard]] bool runs_in_browser();

/// False on an iPhone.
[[nodiscard]] bool has_full_screen();

/// Whether the system may erase what is stored, as a browser does that has refused persistent storage.
[[nodiscard]] bool storage_may_be_erased();

/// In a browser, downloads a file that has just been saved. On a desktop it does nothing.
void hand_over(const std::filesystem::path& file);

/// Opens the system's dialog, if it has one, for such kinds as ".json" or "video/*". The file then comes as if it had
/// been dropped on the window.
void ask_system_for_file(const std::string& kinds);

/// Opens the site's licence notices in a tab of their own. A desktop has them as a file.
void show_licences();

}  // namespace molus
