#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <span>

#include "vision/outlook.h"

namespace molus {

/// The sizes of a picture, of its thumbnail, and of a stone in them. All work on every frame is done on the thumbnail.
class ThumbnailScale {
public:
    explicit ThumbnailScale(cv::Size picture);

    void set_stone_radius(float pixels) { stone_radius_ = pixels; }

    [[nodiscard]] cv::Mat3b shrink(const cv::Mat& picture) const;
    [[nodiscard]] cv::Point2f to_thumbnail(Pixel pixel) const;
    /// The same, but a whole pixel inside the thumbnail.
    [[nodiscard]] cv::Point index_of(Pixel pixel) const;
    [[nodiscard]] Pixel to_picture(cv::Point2f point) const;
    [[nodiscard]] cv::Size picture_size() const { return picture_; }
    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] float factor() const { return static_cast<float>(size_.width) / picture_.width; }
    /// In the picture's pixels.
    [[nodiscard]] float stone_radius() const { return stone_radius_; }
    /// A stone's diameter in the thumbnail's pixels.
    [[nodiscard]] double diameter() const { return 2 * stone_radius_ * factor(); }
    /// A mask of all that lies within so many stone diameters of these pixels.
    [[nodiscard]] cv::Mat1b discs_about(std::span<const Pixel> pixels, double diameters) const;
    /// Grows a mask by so many stone diameters each way.
    [[nodiscard]] cv::Mat1b grown(const cv::Mat1b& mask, double diameters) const;
    /// In square stone diameters.
    [[nodiscard]] double area_of(const cv::Mat1b& mask) const;

private:
    cv::Size picture_;
    cv::Size size_;
    float stone_radius_;
};

/// Why no stones could be read in this picture, if that is so.
[[nodiscard]] std::optional<Hindrance> hindrance_in(const cv::Mat3b& thumbnail);

/// From 0 to 1: how well the table's pattern in one thumbnail, so mapped, matches another's.
[[nodiscard]] double pattern_fit(const cv::Mat3b& earlier, const cv::Mat3b& later, const cv::Matx33d& map);

}  // namespace molus
