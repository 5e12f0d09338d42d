#include "vision/observing/thumbnail.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/observation.h"

namespace molus {
namespace {

// Levels of 255.
constexpr double least_detail = 7;
constexpr double least_colour = 3;
constexpr double least_range = 20;   // Of the differences between two thumbnails of a still table,
constexpr double widest_range = 50;  // and from the noisiest camera.

constexpr double noise_range = 11;  // Standard deviations. Gaussian noise spans nine in a thumbnail.

// Of a stone in the thumbnail, as the segmenter was trained. A wrong first guess at the size then does little harm.
constexpr double least_diameter = 3;
constexpr double largest_diameter = 10;

}  // namespace

cv::Matx33d resizing(cv::Size from, cv::Size to) {
    const double across = static_cast<double>(to.width) / from.width;
    const double down = static_cast<double>(to.height) / from.height;
    return {across, 0, (across - 1) / 2, 0, down, (down - 1) / 2, 0, 0, 1};
}

ThumbnailScale::ThumbnailScale(cv::Size picture, cv::Size thumbnail, float stone_radius)
    : picture_(picture),
      size_(thumbnail),
      diameter_(std::clamp(2.0 * stone_radius * thumbnail.width / picture.width, least_diameter, largest_diameter)) {}

cv::Point ThumbnailScale::index_of(Pixel pixel) const {
    const cv::Point2f point = transform_point(pixel, resizing(picture_, size_));
    const auto within = [](float place, int extent) { return cvRound(std::fmin(std::fmax(place, 0), extent - 1)); };
    return {within(point.x, size_.width), within(point.y, size_.height)};
}

Pixel ThumbnailScale::to_picture(cv::Point2f point) const {
    return transform_point(point, resizing(size_, picture_));
}

cv::Rect ThumbnailScale::to_picture(cv::Rect area) const {
    const auto corner = [&](cv::Point point) {
        return cv::Point(point.x * picture_.width / size_.width, point.y * picture_.height / size_.height);
    };
    return {corner(area.tl()), corner(area.br())};
}

void ThumbnailScale::draw_disc(cv::Mat1b& mask, Pixel pixel, double diameters) const {
    cv::circle(mask, index_of(pixel), cvRound(diameters * diameter_), 255, cv::FILLED);
}

cv::Mat1b ThumbnailScale::dilated(const cv::Mat1b& mask, double diameters) const {
    const int side = 2 * std::max(1, cvRound(diameters * diameter_)) + 1;
    cv::Mat1b result;
    cv::dilate(mask, result, cv::Mat1b::ones(side, side));
    return result;
}

std::vector<cv::Rect> ThumbnailScale::boxes_about(const cv::Mat1b& mask, double diameters) const {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(dilated(mask, diameters), outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Rect> boxes(outlines.size());
    std::ranges::transform(outlines, boxes.begin(), [](const auto& outline) { return cv::boundingRect(outline); });
    return boxes;
}

double ThumbnailScale::area_of(const cv::Mat1b& mask) const {
    return cv::countNonZero(mask) / (diameter_ * diameter_);
}

std::vector<cv::Mat1b> components_of(const cv::Mat1b& mask, const ThumbnailScale& scale) {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(scale.dilated(mask, fragment_gap), outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Mat1b> parts;
    for (int index = 0; index < std::ssize(outlines); ++index) {
        cv::Mat1b& part = parts.emplace_back(cv::Mat1b::zeros(mask.size()));
        cv::drawContours(part, outlines, index, 255, cv::FILLED);
        part &= mask;
    }
    return parts;
}

bool differ(const cv::Mat3b& thumbnail, const cv::Mat3b& other) {
    if (thumbnail.size() != other.size()) {
        return true;
    }
    cv::Mat difference;
    cv::subtract(thumbnail, other, difference, cv::noArray(), CV_16S);
    double least = 0;
    double most = 0;
    cv::minMaxLoc(difference.reshape(1), &least, &most);
    const auto noise = [&] {
        cv::Scalar deviation;
        cv::meanStdDev(difference.reshape(1), cv::noArray(), deviation);
        return deviation[0];
    };
    const double range = most - least;
    return std::max({range, most, -least}) > widest_range || (range > least_range && range > noise_range * noise());
}

std::optional<Hindrance> hindrance_in(const cv::Mat3b& thumbnail) {
    const auto lacks_detail = [](const cv::Mat3b& part) {
        cv::Mat3b soft;
        cv::blur(part, soft, {7, 7});
        return cv::norm(part, soft, cv::NORM_INF) < least_detail;
    };
    // One row nearly always settles it.
    if (lacks_detail(thumbnail.row(thumbnail.rows / 2)) && lacks_detail(thumbnail)) {
        return Hindrance::covered_lens;
    }
    const bool grey = std::all_of(thumbnail[0], thumbnail[0] + thumbnail.total(), [](const cv::Vec3b& pixel) {
        return std::max(std::abs(pixel[0] - pixel[1]), std::abs(pixel[2] - pixel[1])) <= least_colour;
    });
    return grey ? std::optional(Hindrance::no_colour) : std::nullopt;
}

}  // namespace molus
