#include "vision/sources/linux/decoder.h"

#include <algorithm>
#include <array>

#include "engine/base/input_error.h"

namespace molus {
namespace {

Owned<AVCodecParameters> parameters_for(AVCodecID codec, AVPixelFormat pixel_format, cv::Size size) {
    Owned<AVCodecParameters> parameters(avcodec_parameters_alloc());
    parameters->codec_type = AVMEDIA_TYPE_VIDEO;
    parameters->codec_id = codec;
    parameters->format = pixel_format;
    parameters->width = size.width;
    parameters->height = size.height;
    return parameters;
}

bool is_jpeg_format(int pixel_format) {
    return pixel_format == AV_PIX_FMT_YUVJ420P || pixel_format == AV_PIX_FMT_YUVJ422P ||
           pixel_format == AV_PIX_FMT_YUVJ444P || pixel_format == AV_PIX_FMT_YUVJ440P ||
           pixel_format == AV_PIX_FMT_YUVJ411P;
}

}  // namespace

Decoder::Decoder(const AVCodecParameters& parameters, Orientation orientation) : orientation_(orientation) {
    silence_ffmpeg();
    if (std::int64_t{parameters.width} * parameters.height > most_video_pixels) {
        throw InputError(translated("its pictures are {}×{}, and the limit is {} megapixels", parameters.width,
                                    parameters.height, most_video_pixels / 1'000'000));
    }
    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    codec_.reset(avcodec_alloc_context3(codec));
    avcodec_parameters_to_context(codec_.get(), &parameters);
    codec_->thread_count = 1;
    codec_->max_pixels = most_video_pixels;
    if (is_intra_only()) {
        // Otherwise the lower part of a torn JPEG would be filled in from an older picture.
        codec_->err_recognition |= AV_EF_EXPLODE;
    }
    if (codec == nullptr || avcodec_open2(codec_.get(), codec, nullptr) < 0) {
        throw InputError(translated("its kind of video ({}) can't be decoded", avcodec_get_name(parameters.codec_id)));
    }
}

Decoder::Decoder(AVCodecID codec, AVPixelFormat pixel_format, cv::Size size)
    : Decoder(*parameters_for(codec, pixel_format, size)) {}

bool Decoder::is_intra_only() const {
    const AVCodecDescriptor* descriptor = avcodec_descriptor_get(codec_->codec_id);
    // FFV1 is listed as intra-only, but carries its coder's state from frame to frame.
    return descriptor != nullptr && (descriptor->props & AV_CODEC_PROP_INTRA_ONLY) != 0 &&
           codec_->codec_id != AV_CODEC_ID_FFV1;
}

void Decoder::send(const AVPacket* packet) {
    avcodec_send_packet(codec_.get(), packet);
}

Owned<AVFrame> Decoder::receive() {
    Owned<AVFrame> frame(av_frame_alloc());
    return avcodec_receive_frame(codec_.get(), frame.get()) == 0 ? std::move(frame) : nullptr;
}

Decoder::Conversion Decoder::conversion_for(const AVFrame& frame) {
    const cv::Size stored(frame.width, frame.height);
    const AVRational aspect = frame.sample_aspect_ratio;
    const double stretch = aspect.num > 0 && aspect.den > 0 ? std::clamp(av_q2d(aspect), 0.5, 2.0) : 1.0;
    return {.from = stored,
            .to = {std::max(1, cvRound(stored.width * stretch)), stored.height},
            .pixel_format = frame.format,
            .colour_space = frame.colorspace,
            .full_range = frame.color_range == AVCOL_RANGE_JPEG || is_jpeg_format(frame.format)};
}

cv::Mat Decoder::picture(const AVFrame& frame) {
    const Conversion needed = conversion_for(frame);
    if (needed != conversion_) {
        conversion_ = needed;
        scaler_.reset(sws_getContext(needed.from.width, needed.from.height,
                                     static_cast<AVPixelFormat>(needed.pixel_format), needed.to.width, needed.to.height,
                                     AV_PIX_FMT_BGR24, SWS_BILINEAR, nullptr, nullptr, nullptr));
        if (scaler_) {
            constexpr int unchanged = 1 << 16;
            const int* weights = sws_getCoefficients(needed.colour_space);
            sws_setColorspaceDetails(scaler_.get(), weights, needed.full_range ? 1 : 0, weights, 1, 0, unchanged,
                                     unchanged);
        }
    }
    if (!scaler_) {
        return {};
    }
    // The converter's vector code writes whole blocks of pixels, also past the end of a row.
    constexpr int block = 16;
    const cv::Mat padded(needed.to.height, (needed.to.width + block - 1) / block * block, CV_8UC3);
    const std::array<std::uint8_t*, 4> planes{padded.data};
    const std::array<int, 4> strides{static_cast<int>(padded.step)};
    sws_scale(scaler_.get(), frame.data, frame.linesize, 0, frame.height, planes.data(), strides.data());
    const cv::Mat result = padded.size() == needed.to ? padded : padded(cv::Rect({}, needed.to)).clone();
    return upright(result, orientation_);
}

cv::Mat Decoder::decode(const AVPacket& packet) {
    send(&packet);
    const Owned<AVFrame> frame = receive();
    return frame ? picture(*frame) : cv::Mat();
}

cv::Mat Decoder::decode(std::span<const std::uint8_t> bytes) {
    const Owned<AVPacket> packet(av_packet_alloc());
    if (bytes.empty() || av_new_packet(packet.get(), static_cast<int>(bytes.size())) < 0) {
        return {};
    }
    std::ranges::copy(bytes, packet->data);
    return decode(*packet);
}

}  // namespace molus
