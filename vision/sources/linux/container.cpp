#include "vision/sources/linux/container.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>

#include "engine/base/input_error.h"
#include "engine/base/text.h"

namespace molus {
namespace {

/// Stated lengths are rounded, and may count the last frame's duration or not.
constexpr Seconds length_tolerance{1.0};

AVDictionary* network_options() {
    AVDictionary* options = nullptr;
    // A playlist must not lead from the network to a file.
    av_dict_set(&options, "protocol_whitelist", "http,https,rtmp,rtmps,rtp,srt,tcp,tls,udp,crypto", 0);
    // A phone is on the home network, where the proxy of the environment can't reach it.
    av_dict_set(&options, "http_proxy", "", 0);
    av_dict_set(&options, "rtsp_flags", "prefer_tcp", 0);
    return options;
}

bool begins_like_mp4(const std::string& file) {
    std::array<char, 12> head{};
    std::ifstream(file, std::ios::binary).read(head.data(), head.size());
    return std::string_view(&head[4], 4) == "ftyp";
}

/// A webcam app that serves one viewer at a time sends the next one a page that says so.
bool says_it_is_busy(const std::string& url, const AVIOInterruptCB& interrupt) {
    AVDictionary* options = network_options();
    AVIOContext* page = nullptr;
    std::string text(8192, ' ');
    if (url.starts_with("http") && avio_open2(&page, url.c_str(), AVIO_FLAG_READ, &interrupt, &options) >= 0) {
        avio_read(page, reinterpret_cast<unsigned char*>(text.data()), static_cast<int>(text.size()));
        avio_closep(&page);
    }
    av_dict_free(&options);
    return folded(text).find("busy") != std::string::npos;
}

LocalizedText why_unopened(const std::string& name, int code, const AVIOInterruptCB& interrupt) {
    if (code == AVERROR_EXIT) {
        return translated("it does not answer");
    }
    if (code == AVERROR(EIO) && is_url(name)) {
        return translated("it can't be reached, or hangs up before it sends a video");
    }
    if (code != AVERROR_INVALIDDATA && code != AVERROR_EOF && code != AVERROR(EINVAL)) {
        return ffmpeg_error(code);
    }
    if (is_url(name) && says_it_is_busy(name, interrupt)) {
        return translated("the camera's app is busy with another viewer; close that one");
    }
    if (is_url(name)) {
        return translated(
            "what it sends is not a video; type the address of the stream, which often ends in /video, not that of its "
            "web page");
    }
    return begins_like_mp4(name)
               ? translated("the video breaks off before its index, as after an unfinished recording or copy")
               : translated("it is not a video");
}

AVStream* first_video(const AVFormatContext& input) {
    for (AVStream* stream : std::span(input.streams, input.nb_streams)) {
        const AVCodecID codec = stream->codecpar->codec_id;
        // FFmpeg would play a text file as scrolling pictures, and a song's cover as one picture.
        const bool is_not_a_video = codec == AV_CODEC_ID_ANSI || codec == AV_CODEC_ID_BINTEXT ||
                                    (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0;
        if (stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO && codec != AV_CODEC_ID_NONE && !is_not_a_video) {
            return stream;
        }
    }
    return nullptr;
}

Orientation orientation_of(const AVStream& stream) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100)
    const AVPacketSideData* side = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const std::uint8_t* bytes = side != nullptr ? side->data : nullptr;
#else
    const std::uint8_t* bytes = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
    if (bytes == nullptr) {
        return {};
    }
    // The stored pixel x,y is shown at m[0] x + m[3] y, m[1] x + m[4] y.
    std::array<std::int32_t, 9> m{};
    std::memcpy(m.data(), bytes, sizeof m);
    if (std::abs(std::int64_t{m[0]}) >= std::abs(std::int64_t{m[1]})) {
        return {.flip_x = m[0] < 0, .flip_y = m[4] < 0};
    }
    return {.transpose = true, .flip_x = m[3] < 0, .flip_y = m[1] < 0};
}

Seconds in_seconds(std::int64_t ticks, AVRational unit) {
    return Seconds(static_cast<double>(ticks) * unit.num / unit.den);
}

}  // namespace

Container::Container(const std::string& name, std::function<bool()> should_abort)
    : should_abort_(std::move(should_abort)) {
    open(name);
    // Probing a stream costs seconds, and is needed only where its header says too little.
    const bool has_known_size = !is_url(name) || (input_->pb != nullptr && avio_size(input_->pb) > 0);
    if (has_known_size || first_video(*input_) == nullptr) {
        avformat_find_stream_info(input_.get(), nullptr);
    }
    video_ = first_video(*input_);
    if (video_ == nullptr) {
        throw InputError(translated("there is no video in it"));
    }
    if (!is_url(name) && is_image_sequence() && !name.ends_with(".mjpeg") && !name.ends_with(".mjpg")) {
        throw InputError(translated("it is a single picture, not a video; `molus scan` reads pictures"));
    }
    const AVDictionaryEntry* title = av_dict_get(input_->metadata, "title", nullptr, 0);
    is_recording_ = title != nullptr && std::string_view(title->value) == recording_title;
    length_ = has_known_size ? stated_length() : std::nullopt;
}

void Container::open(const std::string& name) {
    silence_ffmpeg();
    AVFormatContext* input = avformat_alloc_context();
    input->interrupt_callback = {[](void* self) { return static_cast<Container*>(self)->should_abort_() ? 1 : 0; },
                                 this};
    const AVIOInterruptCB interrupt = input->interrupt_callback;
    AVDictionary* options = nullptr;
    if (is_url(name)) {
        options = network_options();
        input->max_analyze_duration = AV_TIME_BASE / 2;
    } else {
        av_dict_set(&options, "protocol_whitelist", "file", 0);  // A playlist must not lead to the network.
    }
    const int code = avformat_open_input(&input, (is_url(name) ? name : "file:" + name).c_str(), nullptr, &options);
    av_dict_free(&options);
    if (code < 0) {
        throw InputError(why_unopened(name, should_abort_() ? AVERROR_EXIT : code, interrupt));
    }
    input_.reset(input);
}

std::optional<Seconds> Container::stated_length() const {
    // Of an AVI file that was cut short, FFmpeg gives the length that is left. The header's count tells the truth,
    // unless it is the placeholder of a file that was written to a pipe.
    constexpr std::int64_t placeholder = 1 << 30;
    if (std::string_view(input_->iformat->name) == "avi") {
        const bool counted = video_->nb_frames > 0 && video_->nb_frames < placeholder;
        return counted ? std::optional(in_seconds(video_->nb_frames, video_->time_base)) : std::nullopt;
    }
    if (input_->duration <= 0 || input_->duration_estimation_method == AVFMT_DURATION_FROM_BITRATE) {
        return {};
    }
    return in_seconds(input_->duration, {1, AV_TIME_BASE});
}

const AVPacket* Container::read() {
    while (true) {
        av_packet_unref(packet_.get());
        if (const int code = av_read_frame(input_.get(), packet_.get()); code < 0) {
            ends_badly_ = ends_badly_ || code != AVERROR_EOF;
            return nullptr;
        }
        note_progress();
        if (packet_->stream_index == video_->index && !ends_badly_ && packet_->size > 0) {
            return packet_.get();
        }
    }
}

void Container::note_progress() {
    ends_badly_ = (packet_->flags & AV_PKT_FLAG_CORRUPT) != 0;
    const std::int64_t start = packet_->pts != AV_NOPTS_VALUE ? packet_->pts : packet_->dts;
    if (start != AV_NOPTS_VALUE) {
        const AVRational unit = input_->streams[packet_->stream_index]->time_base;
        reached_ = std::max(reached_, in_seconds(start, unit) + in_seconds(packet_->duration, unit));
    }
}

bool Container::broke_off() const {
    return ends_badly_ || (length_ && reached_ < *length_ - length_tolerance);
}

bool Container::is_image_sequence() const {
    const std::string_view format = input_->iformat->name;
    return format == "image2" || format.ends_with("_pipe");
}

Decoder Container::decoder(bool mirrored) const {
    Orientation orientation = orientation_of(*video_);
    orientation.flip_x = orientation.flip_x != mirrored;
    return Decoder(*video_->codecpar, orientation);
}

std::optional<Seconds> Container::time_of(std::int64_t timestamp) const {
    if (timestamp == AV_NOPTS_VALUE) {
        return {};
    }
    const bool from_zero = is_recording_ || video_->start_time == AV_NOPTS_VALUE;
    return in_seconds(timestamp, video_->time_base) - in_seconds(from_zero ? 0 : video_->start_time, video_->time_base);
}

Seconds Container::nominal_interval() const {
    const AVRational rate = av_guess_frame_rate(input_.get(), video_, nullptr);
    return rate.num > 0 && rate.den > 0 ? in_seconds(1, av_inv_q(rate)) : Seconds(0.04);
}

}  // namespace molus
