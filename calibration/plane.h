#pragma once

#include <complex>
#include <opencv2/core/matx.hpp>
#include <span>

#include "calibration/stone.h"

namespace molus {

/// A point on the table as seen from straight above, in stone diameters. Multiplying by i turns it clockwise.
using TablePoint = std::complex<double>;

/// How the table lies before the camera.
class Plane {
public:
    /// Straight above, with one pixel to a stone's diameter.
    Plane() = default;
    /// `slope` points to where the table comes nearer, and its length is the tangent of the tilt. The focal length and
    /// the radius of a stone in the middle of the picture are in pixels.
    Plane(cv::Size picture, cv::Vec2d slope, double focal_length, double radius);
    /// From the two values that a plane gives out.
    Plane(const cv::Matx33d& table_to_pixels, double tilt_degrees);

    [[nodiscard]] TablePoint to_table(Pixel pixel) const;
    [[nodiscard]] Pixel to_pixel(TablePoint point) const;
    /// On the table, in stone diameters.
    [[nodiscard]] double distance(Pixel a, Pixel b) const { return std::abs(to_table(a) - to_table(b)); }
    /// A stone at this pixel, as the detector should see it: only its centre, radius and squash are set.
    [[nodiscard]] Stone outline_at(Pixel pixel) const;
    [[nodiscard]] double tilt_degrees() const { return tilt_degrees_; }
    [[nodiscard]] const cv::Matx33d& table_to_pixels() const { return to_pixels_; }

private:
    cv::Matx33d to_table_ = cv::Matx33d::eye();
    cv::Matx33d to_pixels_ = cv::Matx33d::eye();
    double tilt_degrees_ = 0;
};

/// Stones are round and of one size, so how they shrink and squash across the picture tells the plane.
/// Faint ones count only if there is no sure one.
[[nodiscard]] Plane fit_plane(std::span<const Stone> stones, cv::Size picture);

}  // namespace molus
