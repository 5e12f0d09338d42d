#include "vision/sources/video_writer.h"

#include "engine/base/input_error.h"
#include "vision/sources/linux/ffmpeg.h"
#include "vision/sources/linux/owner_only.h"
#include "vision/sources/picture_file.h"

namespace molus {

struct VideoWriter::Output {
    std::string file;
    AVFormatContext* format = nullptr;
    AVStream* video = nullptr;
    bool begun = false;

    ~Output() {
        if (begun) {
            av_write_trailer(format);
        }
        if (format != nullptr) {
            avio_closep(&format->pb);
        }
        avformat_free_context(format);
    }

    void check(int code) const {
        if (code < 0) {
            throw InputError(translated("can't write {}: {}", file, ffmpeg_error(code)));
        }
    }

    void begin(cv::Size size) {
        video = avformat_new_stream(format, nullptr);
        video->time_base = {1, 1000};
        video->codecpar->codec_type = AVMEDIA_TYPE_VIDEO;
        video->codecpar->codec_id = AV_CODEC_ID_MJPEG;
        video->codecpar->width = size.width;
        video->codecpar->height = size.height;
        check(avformat_write_header(format, nullptr));
        begun = true;
    }
};

VideoWriter::VideoWriter(const std::string& file, const std::string& title) : output_(std::make_unique<Output>()) {
    silence_ffmpeg();
    output_->file = file;
    output_->check(avformat_alloc_output_context2(&output_->format, nullptr, "matroska", nullptr));
    av_dict_set(&output_->format->metadata, "title", title.c_str(), 0);
    output_->check(avio_open(&output_->format->pb, ("file:" + file).c_str(), AVIO_FLAG_WRITE));
    keep_to_owner(file);
}

VideoWriter::~VideoWriter() = default;

std::vector<std::uint8_t> VideoWriter::write(const Frame& frame) {
    constexpr int quality = 92;
    if (!output_->begun) {
        output_->begin(frame.picture.size());
    }
    std::vector<std::uint8_t> jpeg = jpeg_of(frame.picture, quality);

    const Owned<AVPacket> packet(av_packet_alloc());
    packet->data = jpeg.data();
    packet->size = static_cast<int>(jpeg.size());
    packet->pts = packet->dts = std::chrono::round<std::chrono::milliseconds>(frame.time).count();
    packet->flags = AV_PKT_FLAG_KEY;
    output_->check(av_write_frame(output_->format, packet.get()));
    output_->check(av_write_frame(output_->format, nullptr));
    avio_flush(output_->format->pb);
    output_->check(output_->format->pb->error);
    return jpeg;
}

}  // namespace molus
