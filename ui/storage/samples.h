#pragma once

#include <filesystem>
#include <string>

#include "vision/reading.h"

namespace molus {

/// What `scan --json` prints: one line, with no line break.
[[nodiscard]] std::string to_json(const Reading& reading);

/// Keeps a misread as problem-N.png beside problem-N.json, and returns the picture's path. Training takes the pair
/// once a person has mended its labels and set "corrected" to true. Throws InputError.
std::filesystem::path save_sample(const std::filesystem::path& folder, const cv::Mat& picture, const Reading& reading);

}  // namespace molus
