#pragma once

#include <functional>
#include <optional>

#include "vision/frame.h"
#include "vision/sources/address.h"
#include "vision/sources/linux/decoder.h"

namespace molus {

/// Marks a file as one of our recordings, which is replayed with every frame and its exact timestamp.
inline constexpr const char* recording_title = "Molus recording";

/// The packets of the video in a file or at a URL.
class Container {
public:
    /// `should_abort` is polled while waiting for the network. Throws InputError with the bare cause.
    Container(const std::string& name, std::function<bool()> should_abort);
    Container(const Container&) = delete;
    Container& operator=(const Container&) = delete;

    /// The next whole packet, valid until the next call; null at the end, or after a fault.
    [[nodiscard]] const AVPacket* read();
    /// Once `read` has given null: whether there should have been more.
    [[nodiscard]] bool broke_off() const;

    [[nodiscard]] Decoder decoder(bool mirrored) const;
    /// Counted from the video's start.
    [[nodiscard]] std::optional<Seconds> time_of(std::int64_t timestamp) const;
    [[nodiscard]] Seconds nominal_interval() const;
    [[nodiscard]] std::optional<Seconds> length() const { return length_; }
    /// One picture file, or several concatenated with no container.
    [[nodiscard]] bool is_image_sequence() const;
    [[nodiscard]] bool is_recording() const { return is_recording_; }

private:
    void open(const std::string& name);
    [[nodiscard]] std::optional<Seconds> stated_length() const;
    void note_progress();

    std::function<bool()> should_abort_;
    Owned<AVFormatContext> input_;
    Owned<AVPacket> packet_{av_packet_alloc()};
    AVStream* video_ = nullptr;
    std::optional<Seconds> length_;
    Seconds reached_{};
    bool ends_badly_ = false;
    bool is_recording_ = false;
};

}  // namespace molus
