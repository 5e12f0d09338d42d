#pragma once

#include <cstdint>
#include <filesystem>
#include <opencv2/core/mat.hpp>
#include <vector>

namespace molus {

/// Upright 8-bit BGR, from any common kind of picture file. Throws InputError.
[[nodiscard]] cv::Mat read_picture(const std::filesystem::path& file);

/// In the format that the file's extension names. Throws InputError.
void write_picture(const std::filesystem::path& file, const cv::Mat& picture);

[[nodiscard]] std::vector<std::uint8_t> jpeg_of(const cv::Mat& picture, int quality);
/// Empty if the bytes are damaged, or there are none.
[[nodiscard]] cv::Mat picture_in_jpeg(const std::vector<std::uint8_t>& jpeg);

}  // namespace molus
