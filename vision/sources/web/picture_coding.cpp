// OpenCV's imgcodecs would bring libjpeg, libpng and zlib into the page.

#include <opencv2/imgproc.hpp>

#include "engine/base/input_error.h"
#include "vision/sources/picture_file.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#include <stb_image.h>
#include <stb_image_write.h>

namespace molus {
namespace {

cv::Mat red_for_blue(const cv::Mat& picture) {
    cv::Mat swapped;
    cv::cvtColor(picture, swapped, cv::COLOR_BGR2RGB);
    return swapped;
}

}  // namespace

void write_picture(const std::filesystem::path& file, const cv::Mat& picture) {
    if (stbi_write_png(file.c_str(), picture.cols, picture.rows, 3, red_for_blue(picture).data, 0) == 0) {
        throw InputError(translated("can't write {}: {}", file.string(), cause_of_errno()));
    }
}

std::vector<std::uint8_t> jpeg_of(const cv::Mat& picture, int quality) {
    std::vector<std::uint8_t> jpeg;
    const auto append = [](void* to, void* bytes, int count) {
        std::copy_n(static_cast<std::uint8_t*>(bytes), count, std::back_inserter(*static_cast<decltype(jpeg)*>(to)));
    };
    stbi_write_jpg_to_func(append, &jpeg, picture.cols, picture.rows, 3, red_for_blue(picture).data, quality);
    return jpeg;
}

cv::Mat picture_in_jpeg(const std::vector<std::uint8_t>& jpeg) {
    cv::Size size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(jpeg.data(), static_cast<int>(jpeg.size()), &size.width, &size.height, nullptr, 3),
        stbi_image_free);
    return pixels ? red_for_blue(cv::Mat(size, CV_8UC3, pixels.get())) : cv::Mat();
}

}  // namespace molus
