#pragma once

#include <optional>
#include <string>

namespace molus {

struct WindowLaunch {
    /// A camera, a video file or a URL. If empty: the remembered camera, or the first one, or the demo.
    std::string source;
    bool demo = false;             ///< Referee the bundled film, and say so.
    bool no_camera = false;        ///< Open no source: moves are made with the mouse.
    std::string game_file;         ///< Start this game at once, instead of asking for players and cards.
    std::string record_to;         ///< A video file that keeps what the camera delivers.
    std::optional<bool> mirrored;  ///< Instead of the remembered setting.
    std::string language;          ///< A code such as "pl"; if empty, the remembered one or the system's.
    int width = 0;                 ///< In screen units; with 0 it is chosen from the monitor's size.
    int height = 0;
    bool full_screen = false;
    bool overwrite = false;  ///< `record_to` may replace a file.
};

/// Whether a window can be opened here. If not, the reason is given.
[[nodiscard]] std::optional<std::string> why_no_display();

/// Runs until the window is closed, and returns the exit status. Throws InputError. Call it from the main thread.
int run_window(const WindowLaunch& launch);

}  // namespace molus
