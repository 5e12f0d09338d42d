#pragma once

#include "engine/setup.h"

namespace molus {

/// Whether people have said that one camera sends a mirror image.
struct CameraMirror {
    std::string camera;  ///< As `Settings::camera`, with no password.
    bool mirrored = false;
    bool by_figure = false;  ///< They chose between two drawings of a game's figure, and are not asked again.
    bool operator==(const CameraMirror&) const = default;
};

inline constexpr std::size_t most_remembered_cameras = 32;

/// A new field needs one line in `for_each_setting`, in settings.cpp.
struct Settings {
    std::string language;  ///< A code such as "pl"; empty to follow the system.

    std::string camera;                        ///< By name, or a stream's URL; empty for the first one found.
    bool mirror_camera = false;                ///< Of the camera in use.
    std::vector<CameraMirror> camera_mirrors;  ///< The latest last.
    int picture_quarter_turns = 0;
    bool full_screen = false;
    bool demo_was_offered = false;  ///< Because no camera was found.

    bool sounds = true;
    bool speak_fouls = true;
    bool speak_turns = true;
    bool speak_endings = true;
    bool speak_advice = true;
    std::string voice;  ///< By name; empty for the usual one.

    bool keep_pictures = true;
    int storage_megabytes = 200;

    Options options;  ///< Of the last game.
    int cards_each = 1;
    std::string deck;  ///< A stored deck's id; empty for the stand-in.
    bool hints_allowed = false;
    bool hints_alone = true;  ///< Unasked, for the only person at a table of computers.

    std::string phone_address;
    int phone_port = 0;

    bool animation = true;
    int recording_megabytes = 2000;  ///< For one recording: about twenty minutes.

    bool operator==(const Settings&) const = default;
};

[[nodiscard]] std::string to_json(const Settings& settings);
/// Throws InputError.
[[nodiscard]] Settings parse_settings(std::string_view bytes);

}  // namespace molus
