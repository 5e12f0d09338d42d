#include "tests/rigs/test_card.h"

#include <opencv2/core.hpp>
#include <opencv2/imgcodecs.hpp>
#include <sstream>

#include "tests/support/process.h"

namespace molus {
namespace {

std::array<cv::Rect, 4> quarters_of(cv::Size size) {
    const cv::Size half = size / 2;
    return {{{{0, 0}, half}, {{half.width, 0}, half}, {{half.width, half.height}, half}, {{0, half.height}, half}}};
}

}  // namespace

cv::Mat test_card(int seed, cv::Size size) {
    const std::array<cv::Scalar, 4> colours{{{20, 20, 210}, {20, 210, 20}, {210, 20, 20}, {210, 210, 210}}};
    cv::Mat picture(size, CV_8UC3);
    cv::RNG(seed + 1).fill(picture, cv::RNG::UNIFORM, 0, 20);
    for (std::size_t i = 0; i < colours.size(); ++i) {
        picture(quarters_of(size).at(i)) += colours.at(i);
    }
    return picture;
}

std::string corners_of(const cv::Mat& picture) {
    std::string initials;
    for (const cv::Rect& quarter : quarters_of(picture.size())) {
        const cv::Scalar mean = cv::mean(picture(quarter));
        initials += "kbg?r??w"[(mean[0] > 128 ? 1 : 0) + (mean[1] > 128 ? 2 : 0) + (mean[2] > 128 ? 4 : 0)];
    }
    return initials;
}

std::string encoded(const cv::Mat& picture, const std::string& extension) {
    std::vector<std::uint8_t> bytes;
    cv::imencode(extension, picture, bytes);
    return {bytes.begin(), bytes.end()};
}

std::string run_ffmpeg(const std::string& input, const std::string& arguments, const std::string& output) {
    std::vector<std::string> command{"ffmpeg", "-v", "error", "-y", "-i", input, "-threads", "1"};
    std::istringstream words(arguments);
    for (std::string word; words >> word;) {
        command.push_back(word);
    }
    command.push_back(output);
    if (const Process::Result result = Process(command).wait(); result.status != 0) {
        throw std::runtime_error("ffmpeg failed: " + result.errors);
    }
    return output;
}

}  // namespace molus
