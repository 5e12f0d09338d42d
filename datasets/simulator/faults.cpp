#include "datasets/simulator/faults.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

namespace molus::simulator {
namespace {

/// Multiplies each row, or each column, by the blue, green and red gains at its share of the way across.
template <class Gains>
cv::Mat lit_in_stripes(const cv::Mat& picture, bool rows, Gains gains_at) {
    cv::Mat3b stripe(rows ? picture.rows : 1, rows ? 1 : picture.cols);
    for (int i = 0; i < static_cast<int>(stripe.total()); ++i) {
        stripe(i) = gains_at(static_cast<float>(i) / static_cast<float>(stripe.total())) * 255;
    }
    cv::Mat lit;
    cv::multiply(picture, cv::repeat(stripe, rows ? 1 : picture.rows, rows ? picture.cols : 1), lit, 1.0 / 255);
    return lit;
}

cv::Mat tinted(const cv::Mat& picture, const cv::Vec3f& gains) {
    cv::Mat lit;
    cv::transform(picture, lit, cv::Matx33f::diag(gains));
    return lit;
}

}  // namespace

FaultyCamera::FaultyCamera(const Location& location)
    : location_(location), random_(location.seed + 2), strength_(random_.between(0.5F, 1)) {
    if (location.noise > 0) {
        grain_.create(location.aim.size * 2, CV_8SC3);
        cv::RNG(random_.bits()).fill(grain_, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(location.noise));
    }
}

cv::Mat FaultyCamera::with_motion(const cv::Mat& picture, float time) const {
    // The picture is a little enlarged, so that the view has room to move in it.
    float zoom = 1.1F;
    float degrees = 0;
    cv::Point2f shift;
    const float radius = location_.aim.radius * strength_;
    switch (location_.motion) {
        case Motion::none:
        case Motion::snapshots:
            return picture;
        case Motion::hand_held:
            degrees = strength_ * (1.5F * std::sin(0.7F * time) + 0.4F * std::sin(3.1F * time));
            zoom += 0.02F * std::sin(0.5F * time);
            shift =
                cv::Point2f(std::sin(0.9F * time) + 0.3F * std::sin(4.3F * time), std::sin(1.3F * time + 1)) * radius;
            break;
        case Motion::sagging:
            degrees = 3 * strength_ * saturate(time / 50);
            shift = cv::Point2f(0.5F, 2.4F) * (radius * (saturate(time / 50) - 0.5F));
            break;
        case Motion::zooming:
            zoom = 1 + 0.3F * strength_ * smoothstep(-0.15F, 0.15F, -std::sin(0.27F * time + 1));
            break;
        case Motion::turned_over:
            zoom = 1;
            degrees = time > 30 * strength_ ? 180 : 0;
    }
    cv::Matx23d place =
        cv::getRotationMatrix2D_(cv::Point2f(cv::Point(picture.cols - 1, picture.rows - 1)) / 2, degrees, zoom);
    place(0, 2) += shift.x;
    place(1, 2) += shift.y;
    cv::Mat moved;
    cv::warpAffine(picture, moved, place, picture.size(), cv::INTER_LINEAR, cv::BORDER_REFLECT);
    return moved;
}

cv::Mat FaultyCamera::with_fault(const cv::Mat& picture, float time) const {
    cv::Mat spoilt;
    switch (location_.fault) {
        case Fault::none:
            return picture.clone();
        case Fault::bands:
            return lit_in_stripes(picture, true, [&](float down) {
                return cv::Vec3f::all(1 - 0.22F * strength_ * (1 + std::sin(22 * down + 9 * strength_ * time)));
            });
        case Fault::wobble: {
            // A laptop's lid rings for a while whenever somebody leans on the table.
            const float since = std::fmod(time, 3.1F);
            const float sway = 0.5F * strength_ * location_.aim.radius * std::exp(-1.5F * since) * std::sin(19 * since);
            cv::warpAffine(picture, spoilt, cv::Matx23f(1, 0, sway / 5, 0, 1, sway), picture.size(), cv::INTER_LINEAR,
                           cv::BORDER_REPLICATE);
            return spoilt;
        }
        case Fault::hunting: {
            const float blur = std::max(0.0F, std::sin(0.9F * time) - 0.6F) * 0.55F * strength_ * location_.aim.radius;
            cv::GaussianBlur(picture, spoilt, {}, blur + 0.01);
            const float warmth = 0.12F * strength_ * std::sin(0.5F * time);
            return tinted(spoilt, cv::Vec3f(1 - warmth, 1, 1 + warmth) * (0.9F + 0.1F * std::sin(1.7F * time)));
        }
        case Fault::dusk:
            return tinted(picture, cv::Vec3f(0.8F, 0.92F, 1) * (1 - 0.6F * strength_ * saturate(time / 50)));
        case Fault::window_shadow:
            return lit_in_stripes(picture, false, [&](float across) {
                const float shade =
                    strength_ * smoothstep(0.03F, -0.03F, across - 0.5F - 0.3F * std::sin(0.35F * time));
                return cv::Vec3f(1 - 0.36F * shade, 1 - 0.44F * shade, 1 - 0.5F * shade);
            });
        case Fault::screen_light: {
            const float glow = std::fmod(time, 14.F) > 8 ? 0.22F * strength_ : 0;
            return tinted(picture, {1 - glow, 1 - glow, 1});
        }
    }
    return spoilt;
}

cv::Mat FaultyCamera::deliver(const cv::Mat& picture, float time) {
    cv::Mat spoilt = with_fault(with_motion(picture, time), time);
    if (!grain_.empty()) {
        const cv::Point corner{random_.whole(0, picture.cols - 1), random_.whole(0, picture.rows - 1)};
        cv::add(spoilt, grain_({corner, picture.size()}), spoilt, cv::noArray(), CV_8U);
    }
    return spoilt;
}

}  // namespace molus::simulator
