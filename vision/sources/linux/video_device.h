#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace molus {

struct VideoNode {
    std::string path;
    std::string card;                ///< The model's name.
    std::string bus;                 ///< Where it is plugged in.
    std::optional<int> mains_hertz;  ///< As in `Camera`.
};

/// The Video4Linux devices that can stream pictures of their own.
[[nodiscard]] std::vector<VideoNode> list_video_nodes();
[[nodiscard]] bool is_device_path(const std::string& path);

/// A Video4Linux camera that is running. A camera keeps its controls after we exit, so they are left alone, except
/// the mains frequency, which is restored. Every fault is a std::system_error.
class VideoDevice {
public:
    struct Format {
        std::string pixel_format;  ///< FFmpeg's name for it; empty for JPEG.
        int width = 0;
        int height = 0;
        int stored_width = 0;  ///< With the padding at the end of each row.
    };

    /// `mains_hertz` is 50 or 60, or 0 to leave that control as it is.
    VideoDevice(const std::string& path, int mains_hertz);
    ~VideoDevice();

    [[nodiscard]] const Format& format() const;
    /// The newest frame's bytes, valid until the next call; empty if no whole frame came in time.
    [[nodiscard]] std::span<const std::uint8_t> take(std::chrono::milliseconds timeout);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace molus
