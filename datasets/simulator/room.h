#pragma once

#include <vector>

#include "datasets/simulator/materials.h"

namespace molus::simulator {

/// A distant, round source of light.
struct Lamp {
    Vec towards;
    float size = 0.1F;  ///< Its angular radius.
    Rgb power;          ///< The brightness of white paper that faces it.
};

/// The light that falls on the table: lamps, and a panorama of walls and windows.
class Room {
public:
    /// `walls` is the upper half of a panorama, the zenith in its first row, and gives `wall_share` of the light.
    /// All is scaled so that white paper on the table has the colour 1, 1, 1.
    Room(const Image& walls, float wall_share, std::vector<Lamp> lamps);

    /// The light that comes from a direction, blurred over the angle `spread`.
    [[nodiscard]] Rgb seen(Vec towards, float spread) const;

    /// The colour of white paper with this normal. `wrap` lets light creep round a translucent thing.
    [[nodiscard]] Rgb falling(Vec normal, float wrap = 0) const;

    [[nodiscard]] const std::vector<Lamp>& lamps() const { return lamps_; }

    /// All the light on the table as `count` beams of equal brightness, whose powers add up to white.
    [[nodiscard]] std::vector<Lamp> beams(int count) const;

private:
    std::vector<Lamp> lamps_;
    std::vector<Lamp> patches_;  ///< The walls, cut up.
    Image sharp_;
    Image blurred_;
    Image diffuse_;
};

/// Now and then a lamp is a flash, at `camera`, or glares into it, or stands low and alone.
Room random_room(Random& random, const Materials& materials, Vec camera);

}  // namespace molus::simulator
