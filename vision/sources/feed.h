#pragma once

#include <stop_token>

#include "engine/base/input_error.h"
#include "vision/sources/source.h"

namespace molus {

/// How long a source may take over its first picture. Some cameras need several seconds to wake.
inline constexpr Seconds longest_start{7};

/// A feed's connection could not be made, or has ended. The message is the bare cause.
class FeedLost : public InputError {
public:
    FeedLost(Loss why, LocalizedText cause) : InputError(std::move(cause)), loss(why) {}
    Loss loss;
};

/// The connection to a camera or a stream, which a live source keeps alive.
class Feed {
public:
    virtual ~Feed() = default;

    /// Throws FeedLost. `stop` ends this wait and later ones.
    virtual void connect(std::stop_token stop) = 0;
    virtual void disconnect() = 0;
    /// Waits for the next frame, and keeps it for `picture`. Throws FeedLost.
    virtual void grab() = 0;
    /// Of the frame last grabbed; empty if it is damaged.
    [[nodiscard]] virtual cv::Mat picture() = 0;

    /// Whether sensor noise survives the codec. If so, identical pictures mean that the feed has frozen.
    [[nodiscard]] virtual bool shows_noise() const = 0;
    [[nodiscard]] virtual bool is_camera() const = 0;
    /// How many older frames should wait for a reader that has fallen behind.
    [[nodiscard]] virtual std::size_t spare_frames() const { return 0; }
    /// The clock by which frames are timed. Any thread may read it.
    [[nodiscard]] virtual Seconds now() const { return std::chrono::steady_clock::now().time_since_epoch(); }
    /// Once connected: whether this turns out to be a whole video on a server.
    [[nodiscard]] virtual bool is_finite() const { return false; }
};

[[nodiscard]] bool names_a_camera(const std::string& name);
[[nodiscard]] std::unique_ptr<Feed> camera_feed(const std::string& name, const SourceOptions& options);
[[nodiscard]] std::unique_ptr<Feed> stream_feed(const std::string& url, bool mirrored);

}  // namespace molus
