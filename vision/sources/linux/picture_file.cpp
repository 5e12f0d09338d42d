#include "vision/sources/picture_file.h"

#include <fstream>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "engine/base/input_error.h"
#include "vision/sources/linux/owner_only.h"
#include "vision/sources/linux/picture_header.h"
#include "vision/sources/muted_errors.h"

namespace molus {
namespace {

constexpr std::uintmax_t most_picture_bytes = 400'000'000;

PictureHeader inspect_picture_file(const std::filesystem::path& file) {
    std::error_code fault;
    const auto status = std::filesystem::status(file, fault);
    if (status.type() == std::filesystem::file_type::not_found) {
        throw InputError(translated("there is no such file"));
    }
    if (fault) {
        throw InputError(cause_of(fault));
    }
    if (std::filesystem::is_directory(status)) {
        throw InputError(translated("it is a folder, not a picture"));
    }
    if (!std::filesystem::is_regular_file(status)) {
        throw InputError(translated("it is not a file"));
    }
    if (const std::uintmax_t size = std::filesystem::file_size(file, fault); size > most_picture_bytes) {
        throw InputError(translated("the file is too large: {} MB, and the limit is {} MB", size / 1'000'000,
                                    most_picture_bytes / 1'000'000));
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw InputError(cause_of_errno());
    }
    return inspect_picture(stream);
}

/// Blends onto light grey, since transparent pixels may hold arbitrary colours.
cv::Mat over_grey(const cv::Mat4b& picture) {
    constexpr int background = 200;
    cv::Mat3b result(picture.size());
    std::transform(picture.begin(), picture.end(), result.begin(), [](const cv::Vec4b& pixel) {
        const auto blend = [&](int i) { return (pixel[i] * pixel[3] + background * (255 - pixel[3]) + 127) / 255; };
        return cv::Vec3b(blend(0), blend(1), blend(2));
    });
    return result;
}

cv::Mat as_plain_bgr(cv::Mat picture) {
    if (picture.depth() != CV_8U) {
        const bool fractions = picture.depth() == CV_32F || picture.depth() == CV_64F;
        picture.convertTo(picture, CV_8U, fractions ? 255.0 : 1.0 / 257);
    }
    if (picture.channels() == 4) {
        return over_grey(picture);
    }
    if (picture.channels() != 3) {
        cv::extractChannel(picture, picture, 0);
        cv::cvtColor(picture, picture, cv::COLOR_GRAY2BGR);
    }
    return picture;
}

cv::Mat decode_picture(const std::filesystem::path& file, const PictureHeader& header) {
    // libjpeg, libpng and OpenCV print warnings that can't be turned off.
    const MutedErrors muted;
    try {
        const cv::Mat stored = cv::imread(file, header.is_jpeg ? cv::IMREAD_COLOR : cv::IMREAD_UNCHANGED);
        return stored.empty() ? stored : upright(as_plain_bgr(stored), header.orientation);
    } catch (const cv::Exception&) {
        return {};
    }
}

}  // namespace

cv::Mat read_picture(const std::filesystem::path& file) {
    try {
        cv::Mat picture = decode_picture(file, inspect_picture_file(file));
        if (picture.empty()) {
            throw InputError(translated("the picture is damaged or truncated"));
        }
        return picture;
    } catch (const InputError& error) {
        throw InputError(translated("can't read {}: {}", file.string(), error.cause()));
    }
}

void write_picture(const std::filesystem::path& file, const cv::Mat& picture) {
    std::vector<std::uint8_t> bytes;
    if (!cv::haveImageWriter(file) || !cv::imencode(file.extension(), picture, bytes)) {
        throw InputError(translated("can't write {}: the name should end in .png or .jpg", file.string()));
    }
    std::ofstream stream(file, std::ios::binary);
    if (stream) {
        keep_to_owner(file);
    }
    stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush();
    if (!stream) {
        throw InputError(translated("can't write {}: {}", file.string(), cause_of_errno()));
    }
}

std::vector<std::uint8_t> jpeg_of(const cv::Mat& picture, int quality) {
    std::vector<std::uint8_t> jpeg;
    cv::imencode(".jpg", picture, jpeg, {cv::IMWRITE_JPEG_QUALITY, quality});
    return jpeg;
}

cv::Mat picture_in_jpeg(const std::vector<std::uint8_t>& jpeg) {
    try {
        return jpeg.empty() ? cv::Mat() : cv::imdecode(jpeg, cv::IMREAD_COLOR);
    } catch (const cv::Exception&) {
        return {};
    }
}

}  // namespace molus
