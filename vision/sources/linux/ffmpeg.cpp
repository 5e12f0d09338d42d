#include "vision/sources/linux/ffmpeg.h"

#include <array>

#include "engine/base/input_error.h"

namespace molus {

LocalizedText ffmpeg_error(int code) {
    switch (code) {
        case AVERROR_HTTP_UNAUTHORIZED:
            return translated(
                "it wants the right user name and password (error 401); type them before the host, as in "
                "http://USER:PASSWORD@HOST/video");
        case AVERROR_HTTP_FORBIDDEN:
            return translated("it refuses access (error 403)");
        case AVERROR_HTTP_NOT_FOUND:
            return translated(
                "there is nothing at this address (error 404); type the one that the camera's app gives for its "
                "stream, which often ends in /video");
        case AVERROR_HTTP_BAD_REQUEST:
        case AVERROR_HTTP_OTHER_4XX:
            return translated("it rejects the request");
        case AVERROR_HTTP_SERVER_ERROR:
            return translated("it reports a fault of its own, and may be busy with another viewer");
        case AVERROR_PROTOCOL_NOT_FOUND:
            return translated("this kind of address is unknown; most begin with http:// or rtsp://");
        default:
            break;
    }
    // FFmpeg's own codes are made of four letters, and the rest are the system's, negated.
    if (constexpr int most_system_code = 4095; code >= -most_system_code) {
        return cause_of(std::error_code(AVUNERROR(code), std::generic_category()));
    }
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return translated("FFmpeg reports \"{}\"", text.data());
}

}  // namespace molus
