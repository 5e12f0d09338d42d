#include "ui/storage/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "engine/base/input_error.h"

namespace molus {
namespace {

constexpr int gzip_window_bits = MAX_WBITS + 16;

z_stream stream_over(std::string_view bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

}  // namespace

std::string gzipped(std::string_view bytes) {
    constexpr int memory_level = 8;
    z_stream stream = stream_over(bytes);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, memory_level, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> ending(&stream, deflateEnd);
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    return packed.substr(0, stream.total_out);
}

std::string gunzipped(std::string_view bytes, std::size_t most_megabytes) {
    z_stream stream = stream_over(bytes);
    if (inflateInit2(&stream, gzip_window_bits) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
    std::string text;
    std::array<char, 16384> piece{};
    for (int state = Z_OK; state != Z_STREAM_END || (stream.avail_in > 0 && inflateReset(&stream) == Z_OK);) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        state = inflate(&stream, Z_NO_FLUSH);
        if (state != Z_OK && state != Z_STREAM_END) {
            throw InputError(translated("the file is cut short or damaged"));
        }
        text.append(piece.data(), piece.size() - stream.avail_out);
        if (text.size() > most_megabytes << 20U) {
            throw InputError(translated("it unpacks to more than {} MB", most_megabytes));
        }
    }
    return text;
}

}  // namespace molus
