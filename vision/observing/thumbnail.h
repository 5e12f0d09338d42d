#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>

#include "vision/referee_status.h"

namespace molus {

/// The homography that resizes one picture to another.
[[nodiscard]] cv::Matx33d resizing(cv::Size from, cv::Size to);

/// The sizes of the table's pictures, of their thumbnail, and of a stone in that.
class ThumbnailScale {
public:
    ThumbnailScale(cv::Size picture, cv::Size thumbnail, float stone_radius);

    /// The thumbnail's pixel that is nearest to one of the picture.
    [[nodiscard]] cv::Point index_of(Pixel pixel) const;
    [[nodiscard]] Pixel to_picture(cv::Point2f point) const;
    [[nodiscard]] cv::Rect to_picture(cv::Rect area) const;
    [[nodiscard]] cv::Size size() const { return size_; }
    /// The diameter of a stone, in the thumbnail's pixels.
    [[nodiscard]] double diameter() const { return diameter_; }
    /// Sets all of a mask that lies within so many stone diameters of a pixel of the picture.
    void draw_disc(cv::Mat1b& mask, Pixel pixel, double diameters) const;
    /// Dilates a mask by so many stone diameters each way.
    [[nodiscard]] cv::Mat1b dilated(const cv::Mat1b& mask, double diameters) const;
    /// The bounding boxes of a mask's connected components after that dilation.
    [[nodiscard]] std::vector<cv::Rect> boxes_about(const cv::Mat1b& mask, double diameters) const;
    /// In square stone diameters.
    [[nodiscard]] double area_of(const cv::Mat1b& mask) const;

private:
    cv::Size picture_;
    cv::Size size_;
    double diameter_;
};

/// In stone diameters: half the gap between fragments of one arm, as at a cuff of the table's colour.
inline constexpr double fragment_gap = 0.5;

/// A mask for each of its connected components, with fragments joined.
[[nodiscard]] std::vector<cv::Mat1b> components_of(const cv::Mat1b& mask, const ThumbnailScale& scale);

/// Whether they differ anywhere by more than noise and a flickering exposure do.
[[nodiscard]] bool differ(const cv::Mat3b& thumbnail, const cv::Mat3b& other);

/// Why no stones could be read in this picture, if that is so.
[[nodiscard]] std::optional<Hindrance> hindrance_in(const cv::Mat3b& thumbnail);

}  // namespace molus
