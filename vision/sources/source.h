#pragma once

#include <memory>
#include <optional>
#include <string>

#include "vision/frame.h"

namespace molus {

/// A camera, a video file or a stream.
class Source {
public:
    enum class State : std::uint8_t { delivering, lost, ended };

    virtual ~Source() = default;

    /// A file gives its frames in order, as fast as they are asked for. A live source gives the newest one, and
    /// nothing if none has come within a fraction of a second; it reconnects by itself while it is `lost`.
    [[nodiscard]] virtual std::optional<Frame> next() = 0;
    [[nodiscard]] virtual State state() const = 0;
    [[nodiscard]] virtual bool is_live() const = 0;
};

struct SourceOptions {
    bool mirrored = false;     ///< The camera sends a mirror image, which is flipped back.
    bool every_frame = false;  ///< For a smooth picture; otherwise frames come `frame_interval` apart.
    std::string record_to;     ///< A video file that keeps what is delivered, if not empty.
};

/// `name` is a camera's index or device, a file's path or a URL. Throws InputError.
[[nodiscard]] std::unique_ptr<Source> open_source(const std::string& name, const SourceOptions& options = {});

}  // namespace molus
