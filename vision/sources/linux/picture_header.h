#pragma once

#include <cstdint>
#include <istream>

#include "vision/sources/orientation.h"

namespace molus {

/// Above the largest photographs that phones take by default.
inline constexpr std::uint64_t most_picture_pixels = 110'000'000;

struct PictureHeader {
    std::uint64_t width = 0;
    std::uint64_t height = 0;
    bool is_jpeg = false;
    Orientation orientation;  ///< Only where OpenCV's decoder does not apply it: in PNG and WebP.
};

/// Checks that this is a whole JPEG, PNG, WebP, TIFF, BMP or PNM picture within the limit, without decoding it or
/// holding it in memory. Throws InputError with the bare cause.
[[nodiscard]] PictureHeader inspect_picture(std::istream& file);

}  // namespace molus
