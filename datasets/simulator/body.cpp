#include "datasets/simulator/body.h"

namespace molus::simulator {
namespace {

constexpr float endless = 1e9F;

/// Widens the crossing by the points at which the line meets one half of the shape.
inline void cross_half(float semi_axis, float side, Vec from, Vec along, Crossing& crossing) {
    const Vec squeeze{1, 1, 1 / semi_axis};
    const Vec origin = from * squeeze;
    const Vec step = along * squeeze;
    const float a = dot(step, step);
    const float b = dot(origin, step);
    const float square = b * b - a * (dot(origin, origin) - 1);
    if (square <= 0) {
        return;
    }
    const float root = std::sqrt(square);
    const float enter = (-b - root) / a;
    const float leave = (-b + root) / a;
    if ((origin.z + step.z * enter) * side >= 0) {
        crossing.enter = enter;
        crossing.enter_normal = (origin + step * enter) * squeeze;
    }
    if ((origin.z + step.z * leave) * side >= 0) {
        crossing.leave = leave;
        crossing.leave_normal = (origin + step * leave) * squeeze;
    }
}

float waves(Vec point, float quirk) {
    return std::sin(point.x + quirk + 1.7F * std::sin(point.y * 0.9F - quirk * 3)) *
           std::sin(point.y + quirk * 2 + 1.3F * std::sin(point.x * 1.1F + point.z));
}

/// How much of a printed "m" or "s" covers a point.
float letter_ink(Vec point, float quirk) {
    const float x = point.x - 0.25F * std::sin(quirk * 5);
    const float y = point.y - 0.25F * std::sin(quirk * 7);
    if (std::abs(x) > 0.36F || std::abs(y) > 0.3F) {
        return 0;
    }
    if (std::sin(quirk * 3) > 0) {
        return y > 0.17F || std::cos(x * 21) > 0.1F ? 1 : 0;
    }
    return std::abs(y + 0.2F * std::sin(x * 11)) < 0.1F ? 1 : 0;
}

Rgb button_colour(const Body& body, Vec point) {
    const bool four = std::sin(body.quirk) > 0;
    const float hole = std::hypot(std::abs(point.x) - 0.21F, std::abs(point.y) - (four ? 0.21F : 0));
    if (hole < 0.11F) {
        return body.material.ink;
    }
    const float groove = std::abs(std::hypot(point.x, point.y) - 0.68F);
    return body.material.colour * mix(0.6F, 1, smoothstep(0, 0.09F, groove));
}

bool on_pip(Vec point, float height) {
    const Vec face{std::abs(point.x), std::abs(point.y), std::abs(point.z - height / 2)};
    const float outer = std::max({face.x, face.y, face.z});
    const float inner = std::min({face.x, face.y, face.z});
    const float middle = face.x + face.y + face.z - outer - inner;
    return std::hypot(inner - 0.38F, middle - 0.38F) < 0.15F || std::hypot(inner, middle) < 0.15F;
}

/// One to three narrow steps, ridges or grooves.
float groove_slope(float reach, float quirk) {
    float slope = 0;
    for (const float groove : {1.F, 2.F, 3.F}) {
        const auto trait = [&](float which) { return std::sin(quirk * (groove + which * 3.7F)); };
        const float off = (reach - 0.58F - 0.3F * trait(0)) / (0.055F + 0.025F * trait(1));
        if (groove == 1 || trait(2) > 0.3F) {
            slope += std::exp(-off * off) * (trait(3) > 0.3F ? 1 : 2.3F * off) *
                     std::copysign(0.9F + 0.5F * trait(4), trait(5));
        }
    }
    return slope;
}

}  // namespace

std::optional<Crossing> cross_shape(const Shape& shape, Vec from, Vec along) {
    Crossing crossing{-endless, endless};
    if (shape.above > 0) {
        const Vec centred = from - Vec{0, 0, shape.equator};
        cross_half(shape.above, 1, centred, along, crossing);
        cross_half(shape.below, -1, centred, along, crossing);
        if (crossing.enter == -endless || crossing.leave == endless) {
            return std::nullopt;
        }
    }
    // Which facets a line crosses can't be predicted, so they are chosen without branches.
    const Vec* enter_normal = &crossing.enter_normal;
    const Vec* leave_normal = &crossing.leave_normal;
    float enter = crossing.enter;
    float leave = crossing.leave;
    for (const Facet& facet : shape.facets) {
        const float approach = dot(facet.normal, along) + 1e-12F;
        const float distance = (facet.offset - dot(facet.normal, from)) / approach;
        const float side = std::copysign(endless, approach);
        const float entering = std::min(distance, -side);
        const float leaving = std::max(distance, -side);
        enter_normal = entering > enter ? &facet.normal : enter_normal;
        leave_normal = leaving < leave ? &facet.normal : leave_normal;
        enter = std::max(enter, entering);
        leave = std::min(leave, leaving);
    }
    return enter < leave ? std::optional(Crossing{enter, leave, *enter_normal, *leave_normal}) : std::nullopt;
}

float ring_slope(const Body& body, Vec point) {
    const float reach = std::sqrt(point.x * point.x + point.y * point.y);
    // The rings come from the mould, so a set shares them.
    const float quirk = body.shape->height * 1000;
    if (body.material.mark == Mark::grooves) {
        return groove_slope(reach, quirk);
    }
    const float depth = 0.6F + 0.4F * std::sin(quirk * 3);
    return depth * std::sin(reach * (21 + 11 * std::sin(quirk))) *
           smoothstep(-0.1F, 0.1F, reach - 0.3F - 0.35F * std::sin(quirk * 2));
}

Rgb surface_colour(const Body& body, Vec point) {
    const Material& material = body.material;
    const float reach = std::sqrt(point.x * point.x + point.y * point.y);
    switch (material.mark) {
        case Mark::letter:
            return mix(material.colour, material.ink, letter_ink(point, body.quirk));
        case Mark::holes:
            return button_colour(body, point);
        case Mark::pips:
            return on_pip(point, body.shape->height) ? material.ink : material.colour;
        case Mark::relief:
            return (reach < 0.68F ? material.ink : material.colour) *
                   (reach > 0.86F ? 1.1F : 1 + 0.3F * std::sin(body.quirk) * waves(point * 7, body.quirk));
        case Mark::speckles:
            return material.colour * (1 + 0.25F * waves(point * 5, body.quirk));
        case Mark::swirl:
            return mix(material.colour, material.ink, 0.6F * smoothstep(0.4F, 0.7F, waves(point * 2, body.quirk)));
        case Mark::hollow:
            return reach < 0.86F ? material.ink * (0.7F + 0.4F * point.x) : material.colour;
        case Mark::rings:
        case Mark::grooves:
            return material.colour * (1 - 0.35F * saturate(ring_slope(body, point)));
        case Mark::none:
            break;
    }
    return material.colour;
}

}  // namespace molus::simulator
