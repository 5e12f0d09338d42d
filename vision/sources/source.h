#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/base/localized_text.h"
#include "vision/frame.h"

namespace molus {

/// Why a source gives no pictures.
enum class Loss : std::uint8_t {
    unplugged,
    busy,       ///< Another program holds the camera.
    forbidden,  ///< This user may not open the camera.
    frozen,     ///< It is there, but sends nothing, or one picture over and over.
    dropped,    ///< A stream's connection is gone.
    broke_off,  ///< A file is truncated.
};

[[nodiscard]] std::string_view to_text(Loss loss);

/// A camera, a video file or a stream. One thread at a time may use it.
class Source {
public:
    enum class State : std::uint8_t { delivering, lost, ended };

    virtual ~Source() = default;

    /// A file gives its frames in order, as fast as they are asked for. A live source gives the newest one, and
    /// nothing if none has come within a fraction of a second; it reconnects by itself while it is `lost`.
    [[nodiscard]] virtual std::optional<Frame> next() = 0;
    /// Frames need only come within this time of each other, which saves decoding those in between.
    virtual void allow_interval(Seconds /*longest*/) {}
    [[nodiscard]] virtual State state() const = 0;
    [[nodiscard]] virtual bool is_live() const = 0;
    /// Why it is `lost`, or why it `ended` early.
    [[nodiscard]] virtual std::optional<Loss> loss() const { return {}; }
    /// While a live source has never given a picture: why it could not be opened, and what to do.
    [[nodiscard]] virtual std::optional<LocalizedText> refusal() const { return {}; }
    /// Of a file that states it.
    [[nodiscard]] virtual std::optional<Seconds> length() const { return {}; }
    /// Why its recording has stopped. The frames go on.
    [[nodiscard]] virtual std::optional<LocalizedText> recording_fault() const { return {}; }
};

struct SourceOptions {
    bool mirrored = false;  ///< The camera sends a mirror image, which is flipped back.
    /// For a smooth picture. Otherwise frames come at least `frame_interval` apart.
    bool every_frame = false;
    std::string record_to;  ///< A video file that keeps what is delivered, if not empty.
    /// A file takes as long as it would on a player, so `next` may give nothing though it is `delivering`.
    /// No frame is skipped, and time in which `next` is not called does not count.
    bool paced = false;
    /// A camera or a stream that can't be opened now starts as `lost`, and a recording that can't be begun is a
    /// `recording_fault`. Otherwise both are errors.
    bool patient = false;
    /// 50 or 60 sets a camera's anti-flicker frequency, for as long as it is open.
    int mains_hertz = 0;
    /// The recording stops, with a `recording_fault`, once it is this large. 0 sets no limit.
    int recording_megabytes = 0;
};

/// `name` is a camera's index, device or id, a file's path or a URL. Throws InputError.
[[nodiscard]] std::unique_ptr<Source> open_source(const std::string& name, const SourceOptions& options = {});

}  // namespace molus
