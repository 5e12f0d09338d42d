#pragma once

#include <opencv2/core/mat.hpp>
#include <span>

#include "calibration/stone.h"

namespace molus {

/// The sizes of a picture and of its thumbnail, in which a stone is about five pixels across.
class ThumbnailScale {
public:
    ThumbnailScale(cv::Size picture, float stone_radius);

    [[nodiscard]] cv::Mat3b shrink(const cv::Mat& picture) const;
    /// Kept inside the thumbnail.
    [[nodiscard]] cv::Point to_thumbnail(Pixel pixel) const;
    [[nodiscard]] Pixel to_picture(cv::Point2f point) const;
    [[nodiscard]] cv::Size picture_size() const { return picture_; }
    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] double factor() const { return static_cast<double>(size_.width) / picture_.width; }
    /// A stone's diameter in the thumbnail's pixels.
    [[nodiscard]] double diameter() const { return diameter_; }
    /// A mask of all that lies within so many stone diameters of these spots.
    [[nodiscard]] cv::Mat1b discs_about(std::span<const Pixel> spots, double diameters) const;
    /// Grows a mask by so many stone diameters each way.
    [[nodiscard]] cv::Mat1b grown(const cv::Mat1b& mask, double diameters) const;

private:
    cv::Size picture_;
    cv::Size size_;
    double diameter_ = 0;
};

/// The connected parts of `mask` that overlap `seeds`.
[[nodiscard]] cv::Mat1b parts_touching(const cv::Mat1b& mask, const cv::Mat1b& seeds);

/// Where one thumbnail differs from another, once exposure, white balance and a smooth change of light are discounted.
struct Change {
    cv::Mat1b any;
    cv::Mat1b solid;  ///< Where it is more than a dimming, and so more than a shadow.
    cv::Mat3b relit;  ///< The earlier thumbnail in the later one's light.
};

[[nodiscard]] Change change_between(const cv::Mat3b& earlier, const cv::Mat3b& later);

/// Where two thumbnails differ by more than noise, with no allowance for the light.
[[nodiscard]] cv::Mat1b plainly_different(const cv::Mat3b& a, const cv::Mat3b& b);

/// Whether the picture is too dark or too blank to hold stones, as when the lens is covered.
[[nodiscard]] bool is_blank(const cv::Mat3b& thumbnail);

/// Whether the disc at `centre` shows the same in two pictures of one size, apart from its overall brightness.
[[nodiscard]] bool same_patch(const cv::Mat& a, const cv::Mat& b, Pixel centre, float radius);

}  // namespace molus
