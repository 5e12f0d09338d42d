#pragma once

#include <optional>
#include <string>
#include <vector>

namespace molus {

struct Camera {
    std::string name;    ///< For people.
    std::string id;      ///< Outlasts replugging, so this is what to remember. `open_source` takes it.
    std::string device;  ///< Where it is now, such as /dev/video2.
    /// Its anti-flicker setting: 50, 60, or 0 for neither. Empty if that can't be set.
    std::optional<int> mains_hertz;
    bool operator==(const Camera&) const = default;
};

/// The devices that give pictures, in the system's order. Those that are busy or forbidden are listed too.
[[nodiscard]] std::vector<Camera> list_cameras();

}  // namespace molus
