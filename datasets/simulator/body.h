#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "datasets/simulator/vec.h"

namespace molus::simulator {

/// Keeps the points p with dot(normal, p) <= offset.
struct Facet {
    Vec normal;
    float offset = 0;
};

/// A convex solid of radius 1 that rests on z = 0: two half ellipsoids joined at the equator, cut by facets.
struct Shape {
    float equator = 0;
    float above = 1;  ///< The upper half's vertical semi-axis; 0 leaves only the facets.
    float below = 1;
    float height = 1;
    float bound = 1;  ///< The radius of a sphere round it, centred at half its height.
    std::vector<Facet> facets;
};

enum class Mark { none, letter, holes, pips, relief, speckles, swirl, hollow, rings, grooves };

struct Material {
    Rgb colour = grey(1);     ///< Of the surface; for glass, of white paper seen through it.
    float cloud = 1;          ///< 0 is clear glass, 1 is opaque.
    float roughness = 0.02F;  ///< The angle over which reflections spread.
    float frost = 0;          ///< How far the surface scatters rays that pass it.
    float lustre = 0;         ///< The share reflected by an iridescent coat.
    float index = 1.5F;       ///< Of refraction.
    float ripple = 0;         ///< The unevenness of a cast or coated surface.
    float foil = 0;           ///< The share that a silvered back reflects.
    float glow = 0;           ///< How far light spreads under the surface, which evens out the shading.
    float core = 0;           ///< The radius of a coloured vane in glass that is otherwise clear, as in a cat's eye.
    bool metal = false;
    Mark mark = Mark::none;
    Rgb ink = grey(0.9F);
};

/// A stone or another solid thing on the table.
struct Body {
    std::shared_ptr<const Shape> shape;
    Material material;
    Vec at;  ///< The middle of its base.
    float radius = 1;
    float oval = 1;  ///< Its width as a share of its length.
    float yaw = 0;
    float quirk = 0;  ///< Shifts ripples and marks, so that no two are alike.

    [[nodiscard]] Vec centre() const { return at + Vec{0, 0, shape->height * radius / 2}; }
    [[nodiscard]] float bound() const { return shape->bound * radius; }
};

/// Where a line enters and leaves a shape. The normals point outward and are not of unit length.
struct Crossing {
    float enter = 0;
    float leave = 0;
    Vec enter_normal;
    Vec leave_normal;
};

std::optional<Crossing> cross_shape(const Shape& shape, Vec from, Vec along);

/// The ray beyond a surface whose normal faces it, or nothing if it is wholly reflected.
inline std::optional<Vec> refract(Vec ray, Vec normal, float ratio) {
    const float cosine = -dot(ray, normal);
    const float square = 1 - ratio * ratio * (1 - cosine * cosine);
    if (square <= 0) {
        return std::nullopt;
    }
    return ray * ratio + normal * (ratio * cosine - std::sqrt(square));
}

/// The share of light reflected, by the cosine of the angle on the air's side.
inline float fresnel(float cosine, float index = 1.5F) {
    const float head_on = (index - 1) * (index - 1) / ((index + 1) * (index + 1));
    const float rest = 1 - saturate(cosine);
    return head_on + (1 - head_on) * rest * rest * rest * rest * rest;
}

/// How steeply the rings or grooves turned into a counter's face rise outward at a point of the shape.
float ring_slope(const Body& body, Vec point);

/// The surface's colour at a point of the shape, marks included.
Rgb surface_colour(const Body& body, Vec point);

}  // namespace molus::simulator
