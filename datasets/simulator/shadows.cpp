#include "datasets/simulator/shadows.h"

#include <opencv2/imgproc.hpp>

namespace molus::simulator {
namespace {

Vec landing(Vec from, Vec along) {
    return from + along * (-from.z / along.z);
}

void splat(Image& image, float texels, Vec at, Rgb power) {
    const int x = cvRound(at.x * texels) + image.cols / 2;
    const int y = cvRound(at.y * texels) + image.rows / 2;
    if (x >= 0 && y >= 0 && x < image.cols && y < image.rows) {
        image(y, x) += pixel(power);
    }
}

/// Where a photon that has just met glass reaches the table, if it does.
std::optional<Vec> through_glass(const Body& body, Vec at, Vec along, Vec normal, Random& random) {
    const float index = body.material.index;
    const auto frosted = [&](Vec exact) { return unit(unit(exact) + random.offset(body.material.frost)); };
    along = refract(along, frosted(normal), 1 / index).value_or(along);
    for (int bounce = 0; bounce < 4; ++bounce) {
        const auto crossing = cross_shape(*body.shape, at, along);
        if (!crossing) {
            break;
        }
        at += along * crossing->leave;
        const Vec inward = -frosted(crossing->leave_normal);
        if (const auto out = refract(along, inward, index)) {
            return out->z < -0.02F ? std::optional(landing(at, *out)) : std::nullopt;
        }
        along = reflect(along, inward);
    }
    return std::nullopt;
}

}  // namespace

Shadows::Shadows(const Room& room, Caustics caustics, float span, float texels)
    : beams_(room.beams(texels < 5 ? 48 : 160)),
      caustics_(caustics),
      texels_(texels),
      light_(cvCeil(span * texels), cvCeil(span * texels)) {}

Shadows::Stamp Shadows::trace_photons(const Body& body) const {
    const Shape& shape = *body.shape;
    const bool glass = body.material.cloud < 1;
    const int side = 2 * cvCeil((shape.bound + 0.5F + 3 * shape.height) * texels_) + 1;
    Stamp stamp{texels_, Image::zeros(side, side), Image::zeros(glass ? side : 1, glass ? side : 1)};
    const int photons = cvCeil(texels_ * (glass ? 14 : 8));
    Random random(1);
    double count = 0;
    for (const Lamp& beam : beams_) {
        const Vec along = -unit({beam.towards.x, beam.towards.y, std::max(beam.towards.z, 0.1F)});
        const Vec across = unit(cross(along, {0.01F, 0, 1})) * shape.bound;
        const Vec upward = cross(across, along);
        const float footprint = 4 * shape.bound * shape.bound * texels_ * texels_ / -along.z;
        const Rgb power = beam.power * (footprint / static_cast<float>(photons));
        for (int photon = 0; photon < photons; ++photon) {
            // The plastic number spreads photons far more evenly than chance does.
            const auto spread = [&](double step) {
                return static_cast<float>(count * step - std::floor(count * step)) * 2 - 1;
            };
            ++count;
            const Vec from = Vec{0, 0, shape.height / 2} + across * spread(0.7548776662) + upward * spread(0.569840291);
            const auto crossing = cross_shape(shape, from, along);
            if (!crossing) {
                continue;
            }
            splat(stamp.blocked, texels_, landing(from, along), power);
            if (glass) {
                const float passing = 0.96F - fresnel(-dot(along, unit(crossing->enter_normal)));
                if (const auto at =
                        through_glass(body, from + along * crossing->enter, along, crossing->enter_normal, random)) {
                    splat(stamp.focused, texels_, *at, power * std::max(passing, 0.F));
                }
            }
        }
    }
    cv::GaussianBlur(stamp.blocked, stamp.blocked, {5, 5}, 0.9);
    cv::GaussianBlur(stamp.focused, stamp.focused, {7, 7}, 1.1);
    return stamp;
}

void Shadows::press(const Stamp& stamp, const Body& body) {
    const float middle = static_cast<float>(light_.cols - 1) / 2;
    const cv::Point2f centre(middle + body.at.x * texels_, middle + body.at.y * texels_);
    const float half = static_cast<float>(stamp.blocked.cols - 1) / 2;
    const int reach = cvFloor(half * body.radius);
    const cv::Rect area = cv::Rect(cvRound(centre.x) - reach, cvRound(centre.y) - reach, 2 * reach, 2 * reach) &
                          cv::Rect(1, 1, light_.cols - 2, light_.rows - 2);
    const Rgb passing = power(body.material.colour, 0.5F) * (1 - body.material.cloud);
    const Rgb stopped = grey(0.96F) - passing * caustics_.straight;
    // Only what is far from round is worth turning: it bends the shadow's direction too.
    const bool turn = body.oval < 0.5F || (body.shape->above == 0 && stamp.focused.cols == 1);
    const float cosine = turn ? std::cos(body.yaw) : 1;
    const float sine = turn ? -std::sin(body.yaw) : 0;
    const Vec shrink{1 / body.radius, 1 / (body.radius * (turn ? body.oval : 1)), 0};
    for (int y = area.y; y < area.br().y; ++y) {
        for (int x = area.x; x < area.br().x; ++x) {
            const Vec off =
                turned({static_cast<float>(x) - centre.x, static_cast<float>(y) - centre.y, 0}, cosine, sine) * shrink;
            const Rgb blocked = sample(stamp.blocked, half + off.x, half + off.y);
            Rgb light = rgb(light_(y, x)) *
                        (grey(1) - Rgb{saturate(blocked.x), saturate(blocked.y), saturate(blocked.z)} * stopped);
            if (stamp.focused.cols > 1) {
                light += sample(stamp.focused, half + off.x, half + off.y) * passing * caustics_.focused;
            }
            light_(y, x) = pixel(light);
        }
    }
}

void Shadows::cast(const std::vector<Body>& bodies) {
    light_.setTo(cv::Scalar::all(1));
    for (const Body& body : bodies) {
        if (body.at.z > 0.5F) {
            continue;
        }
        if (!stamps_.contains(body.shape)) {
            stamps_[body.shape] = trace_photons(body);
        }
        press(stamps_[body.shape], body);
    }
}

}  // namespace molus::simulator
