#pragma once

#include <opencv2/core/types.hpp>

#include "calibration/stone.h"
#include "datasets/simulator/vec.h"

namespace molus::simulator {

/// Where the camera stands. Angles are in degrees.
struct Aim {
    cv::Size size{640, 360};
    float radius = 12;    ///< Pixels that a stone's radius spans in the middle of the picture.
    float tilt = 0;       ///< From straight above.
    float roll = 0;       ///< About the lens's axis.
    float bearing = 0;    ///< Round the table.
    float distance = 60;  ///< In stone radii.
    Vec target;
};

/// A pinhole camera. Untilted and unturned, the table's x runs to the right and its y up the picture.
class View {
public:
    explicit View(const Aim& aim) : size_(aim.size), focal_(aim.radius * aim.distance) {
        const float tilt = radians(aim.tilt);
        const float roll = radians(aim.roll);
        ahead_ = turned({0, std::sin(tilt), -std::cos(tilt)}, radians(aim.bearing));
        const Vec level = turned({1, 0, 0}, radians(aim.bearing));
        right_ = level * std::cos(roll) + cross(ahead_, level) * std::sin(roll);
        down_ = cross(ahead_, right_);
        eye_ = aim.target - ahead_ * aim.distance;
        middle_ = Pixel(static_cast<float>(size_.width - 1), static_cast<float>(size_.height - 1)) / 2;
    }

    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] Vec eye() const { return eye_; }
    [[nodiscard]] float depth(Vec point) const { return dot(point - eye_, ahead_); }

    /// Pixels to a stone radius at this point.
    [[nodiscard]] float scale(Vec point) const { return focal_ / std::max(depth(point), 1.F); }

    [[nodiscard]] Pixel project(Vec point) const {
        return middle_ + Pixel(dot(point - eye_, right_), dot(point - eye_, down_)) * scale(point);
    }

    [[nodiscard]] Vec ray(Pixel at) const { return unit(from_lens({at.x - middle_.x, at.y - middle_.y, focal_})); }

    /// Turns a direction given as right, down and ahead into the table's axes.
    [[nodiscard]] Vec from_lens(Vec v) const { return right_ * v.x + down_ * v.y + ahead_ * v.z; }

    [[nodiscard]] Vec on_table(Pixel at) const {
        const Vec towards = ray(at);
        return eye_ + towards * (eye_.z / std::max(-towards.z, 0.02F));
    }

    [[nodiscard]] Squash squash(Vec point) const {
        const Pixel u = project(point + Vec{0.5F, 0, 0}) - project(point - Vec{0.5F, 0, 0});
        const Pixel v = project(point + Vec{0, 0.5F, 0}) - project(point - Vec{0, 0.5F, 0});
        const float along_x = u.x * u.x + v.x * v.x - u.y * u.y - v.y * v.y;
        const float along_diagonal = 2 * (u.x * u.y + v.x * v.y);
        const float uneven = std::hypot(along_x, along_diagonal) + 1e-6F;
        const float strength = std::atanh(std::min(uneven / (u.dot(u) + v.dot(v)), 0.99F)) / uneven;
        return {along_x * strength, along_diagonal * strength};
    }

private:
    cv::Size size_;
    float focal_;
    Pixel middle_;
    Vec eye_;
    Vec right_;
    Vec down_;
    Vec ahead_;
};

}  // namespace molus::simulator
