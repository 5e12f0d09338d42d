#pragma once

#include <map>

#include "datasets/simulator/body.h"
#include "datasets/simulator/room.h"

namespace molus::simulator {

/// What becomes of light that glass takes out of its shadow. Renderers differ in this, and so do real stones.
struct Caustics {
    float focused = 1;   ///< The share that lands where refraction sends it.
    float straight = 0;  ///< The share that carries on as if unbent.
};

/// The light on the table, shadows and caustics included. It is 1 where nothing is near.
class Shadows {
public:
    /// Covers a square of side `span` at `texels` to a stone radius.
    Shadows(const Room& room, Caustics caustics, float span, float texels);

    void cast(const std::vector<Body>& bodies);

    [[nodiscard]] Rgb at(Vec point) const {
        const float middle = static_cast<float>(light_.cols - 1) / 2;
        return sample(light_, middle + point.x * texels_, middle + point.y * texels_);
    }

private:
    /// What one shape does to the light round it, found by tracing photons, and shared by all bodies of that shape.
    struct Stamp {
        float texels = 0;
        Image blocked;
        Image focused;
    };

    [[nodiscard]] Stamp trace_photons(const Body& body) const;
    void press(const Stamp& stamp, const Body& body);

    std::vector<Lamp> beams_;
    Caustics caustics_;
    float texels_;
    Image light_;
    std::map<std::shared_ptr<const Shape>, Stamp> stamps_;
};

}  // namespace molus::simulator
