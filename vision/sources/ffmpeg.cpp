#include "vision/sources/ffmpeg.h"

#include <array>

#include "engine/input_error.h"

namespace molus {
namespace {

std::string ffmpeg_error_in_polish(int code, const char* english) {
    // FFmpeg's own codes are made of four letters, and the rest are the system's, negated.
    constexpr int most_system_code = 4095;
    switch (code) {
        case AVERROR_HTTP_UNAUTHORIZED:
            return "serwer wymaga poprawnej nazwy użytkownika i hasła (błąd 401)";
        case AVERROR_HTTP_FORBIDDEN:
            return "serwer odmawia dostępu (błąd 403)";
        case AVERROR_HTTP_NOT_FOUND:
            return "serwer nie ma niczego pod tym adresem (błąd 404)";
        case AVERROR_HTTP_BAD_REQUEST:
        case AVERROR_HTTP_OTHER_4XX:
            return "serwer odrzuca zapytanie";
        case AVERROR_HTTP_SERVER_ERROR:
            return "serwer zgłasza własny błąd";
        case AVERROR_PROTOCOL_NOT_FOUND:
            return "nieznany rodzaj adresu";
        default:
            return code >= -most_system_code
                       ? cause_of(std::error_code(AVUNERROR(code), std::generic_category())).in(Language::polish)
                       : fmt::format("błąd biblioteki FFmpeg „{}”", english);
    }
}

}  // namespace

Bilingual ffmpeg_error(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return {text.data(), ffmpeg_error_in_polish(code, text.data())};
}

}  // namespace molus
