#pragma once

#include <span>

#include "vision/sources/linux/ffmpeg.h"
#include "vision/sources/orientation.h"

namespace molus {

/// A little more than 8K.
inline constexpr int most_video_pixels = 36'000'000;

/// Turns packets into pictures, on the caller's thread. Converting a frame is a step of its own, as it costs about as
/// much as decoding it.
class Decoder {
public:
    /// Throws InputError.
    explicit Decoder(const AVCodecParameters& parameters, Orientation orientation = {});
    /// For a camera's packets, which have no container. Only uncompressed ones need `pixel_format` and `size`.
    explicit Decoder(AVCodecID codec, AVPixelFormat pixel_format = AV_PIX_FMT_NONE, cv::Size size = {});

    /// Whether each packet decodes independently, so that packets can be skipped.
    [[nodiscard]] bool is_intra_only() const;

    /// Null drains the decoder at the end. A damaged packet gives no frame.
    void send(const AVPacket* packet);
    /// The next frame, if one is ready.
    [[nodiscard]] Owned<AVFrame> receive();
    /// Upright, in new pixels. Empty if it can't be converted.
    [[nodiscard]] cv::Mat picture(const AVFrame& frame);

    /// All three steps, for an intra-only codec. Empty if it is damaged.
    [[nodiscard]] cv::Mat decode(const AVPacket& packet);
    [[nodiscard]] cv::Mat decode(std::span<const std::uint8_t> bytes);

private:
    struct Conversion {
        cv::Size from;
        cv::Size to;
        int pixel_format = AV_PIX_FMT_NONE;
        int colour_space = 0;
        bool full_range = false;
        bool operator==(const Conversion&) const = default;
    };

    [[nodiscard]] static Conversion conversion_for(const AVFrame& frame);

    Owned<AVCodecContext> codec_;
    Owned<SwsContext> scaler_;
    Conversion conversion_;
    Orientation orientation_;
};

}  // namespace molus
