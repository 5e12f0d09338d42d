#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

#include <memory>

#include "engine/base/localized_text.h"

namespace molus {

struct FfmpegDeleter {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVCodecParameters* parameters) const { avcodec_parameters_free(&parameters); }
    void operator()(AVFormatContext* input) const { avformat_close_input(&input); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
};

template <class T>
using Owned = std::unique_ptr<T, FfmpegDeleter>;

[[nodiscard]] LocalizedText ffmpeg_error(int code);

/// Faults reach people as one message of ours, so FFmpeg's own are turned off.
inline void silence_ffmpeg() {
    [[maybe_unused]] static const bool once = (av_log_set_level(AV_LOG_QUIET), true);
}

}  // namespace molus
