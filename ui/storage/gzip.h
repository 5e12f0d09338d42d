#pragma once

#include <string>
#include <string_view>

namespace molus {

inline constexpr int first_byte_of_gzip = 0x1f;

/// One gzip member. Members in a row make one gzip file.
[[nodiscard]] std::string gzipped(std::string_view bytes);
/// Throws InputError if the bytes are damaged, or unpack to more than `most_megabytes`.
[[nodiscard]] std::string gunzipped(std::string_view bytes, std::size_t most_megabytes);

}  // namespace molus
