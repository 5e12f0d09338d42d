#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace molus {

struct VideoNode {
    std::string path;
    std::string card;  ///< The model's name.
    std::string bus;   ///< Where it is plugged in.
};

/// The Video4Linux devices that give pictures.
[[nodiscard]] std::vector<VideoNode> list_video_nodes();
[[nodiscard]] bool is_device_path(const std::string& path);

/// A Video4Linux camera that is running. Its exposure, focus and other controls are left alone, since a camera keeps
/// them after we exit. Every fault is a std::system_error.
class VideoDevice {
public:
    struct Format {
        std::string layout;  ///< FFmpeg's name for the pixels' layout; empty for JPEG.
        int width = 0;
        int height = 0;
        int stored_width = 0;  ///< With the padding at the end of each row.
    };

    explicit VideoDevice(const std::string& path);
    ~VideoDevice();

    [[nodiscard]] const Format& format() const;
    /// The newest frame's bytes, valid until the next call; empty if no whole frame came in time.
    [[nodiscard]] std::span<const std::uint8_t> take(std::chrono::milliseconds patience);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace molus
