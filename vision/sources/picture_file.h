#pragma once

#include <filesystem>
#include <opencv2/core/mat.hpp>

namespace molus {

/// Upright 8-bit BGR, from any common kind of picture file. Throws InputError.
[[nodiscard]] cv::Mat read_picture(const std::filesystem::path& file);

/// In the format that the file's extension names. Throws InputError.
void write_picture(const std::filesystem::path& file, const cv::Mat& picture);

}  // namespace molus
