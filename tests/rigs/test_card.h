#pragma once

#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

namespace molus {

/// A picture whose corners are red, green, blue and white, clockwise from the top left. Each seed gives other noise.
[[nodiscard]] cv::Mat test_card(int seed = 0, cv::Size size = {160, 96});
/// The initials of the colours in a picture's corners, clockwise from the top left: "rgbw" for an upright test card.
[[nodiscard]] std::string corners_of(const cv::Mat& picture);

[[nodiscard]] std::string encoded(const cv::Mat& picture, const std::string& extension);
/// Runs ffmpeg with arguments that are parted by spaces, then `output`, which it returns. Throws if ffmpeg fails.
std::string run_ffmpeg(const std::string& input, const std::string& arguments, const std::string& output);

}  // namespace molus
