#include "vision/observing/thumbnail.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

constexpr double thumbnail_pixels = 16000;  // Every frame's cost goes with it; much less, and a stone leaves no trace.
constexpr float usual_radii_across = 72;    // The picture's longer side, until a stone has been found.

// Levels of 255.
constexpr double least_detail = 7;
constexpr double least_colour = 3;

cv::Mat pattern_of(const cv::Mat3b& thumbnail) {
    cv::Mat grey;
    cv::Mat fine;
    cv::Mat coarse;
    cv::cvtColor(thumbnail, grey, cv::COLOR_BGR2GRAY);
    grey.convertTo(grey, CV_32F);
    cv::GaussianBlur(grey, fine, {}, 1.5);
    cv::GaussianBlur(grey, coarse, {}, 6);
    return fine - coarse;
}

}  // namespace

ThumbnailScale::ThumbnailScale(cv::Size picture)
    : picture_(picture), stone_radius_(std::max(picture.width, picture.height) / usual_radii_across) {
    const double scale = std::sqrt(thumbnail_pixels / picture.area());
    size_ = {std::max(8, cvRound(picture.width * scale)), std::max(8, cvRound(picture.height * scale))};
}

cv::Mat3b ThumbnailScale::shrink(const cv::Mat& picture) const {
    // Sixteen samples to a pixel calm the noise at a small share of the cost of averaging them all.
    cv::Mat twice;
    cv::Mat3b thumbnail;
    cv::resize(picture, twice, size_ * 2, 0, 0, cv::INTER_LINEAR);
    cv::resize(twice, thumbnail, size_, 0, 0, cv::INTER_AREA);
    return thumbnail;
}

cv::Point2f ThumbnailScale::to_thumbnail(Pixel pixel) const {
    return {(pixel.x + 0.5F) * size_.width / picture_.width - 0.5F,
            (pixel.y + 0.5F) * size_.height / picture_.height - 0.5F};
}

cv::Point ThumbnailScale::index_of(Pixel pixel) const {
    const cv::Point2f point = to_thumbnail(pixel);
    const auto within = [](float place, int extent) { return cvRound(std::fmin(std::fmax(place, 0), extent - 1)); };
    return {within(point.x, size_.width), within(point.y, size_.height)};
}

Pixel ThumbnailScale::to_picture(cv::Point2f point) const {
    return {(point.x + 0.5F) * picture_.width / size_.width - 0.5F,
            (point.y + 0.5F) * picture_.height / size_.height - 0.5F};
}

cv::Mat1b ThumbnailScale::discs_about(std::span<const Pixel> pixels, double diameters) const {
    cv::Mat1b discs = cv::Mat1b::zeros(size_);
    for (const Pixel pixel : pixels) {
        cv::circle(discs, index_of(pixel), cvRound(diameters * diameter()), 255, cv::FILLED);
    }
    return discs;
}

cv::Mat1b ThumbnailScale::grown(const cv::Mat1b& mask, double diameters) const {
    const int side = 2 * std::max(1, cvRound(diameters * diameter())) + 1;
    cv::Mat1b result;
    cv::dilate(mask, result, cv::Mat1b::ones(side, side));
    return result;
}

double ThumbnailScale::area_of(const cv::Mat1b& mask) const {
    return cv::countNonZero(mask) / (diameter() * diameter());
}

std::optional<Hindrance> hindrance_in(const cv::Mat3b& thumbnail) {
    cv::Mat3b soft;
    cv::blur(thumbnail, soft, {7, 7});
    if (cv::norm(thumbnail, soft, cv::NORM_INF) < least_detail) {
        return Hindrance::covered_lens;
    }
    const bool grey = std::all_of(thumbnail[0], thumbnail[0] + thumbnail.total(), [](const cv::Vec3b& pixel) {
        return std::max(std::abs(pixel[0] - pixel[1]), std::abs(pixel[2] - pixel[1])) <= least_colour;
    });
    return grey ? std::optional(Hindrance::no_colour) : std::nullopt;
}

double pattern_fit(const cv::Mat3b& earlier, const cv::Mat3b& later, const cv::Matx33d& map) {
    cv::Mat then;
    cv::warpPerspective(pattern_of(earlier), then, map, later.size());
    const cv::Mat now = pattern_of(later);
    return std::max(0.0, then.dot(now) / (cv::norm(then) * cv::norm(now, cv::NORM_L2, then != 0) + 1e-6));
}

}  // namespace molus
