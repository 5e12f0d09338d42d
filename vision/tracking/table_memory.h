#pragma once

#include "vision/tracking/sighting.h"

namespace molus {

/// A stone, or something like one, that lies near the game without being part of it.
struct Bystander {
    Pixel pixel;
    Colour colour{};
    float confidence = 0;
};

/// Where everything lay when table and game last agreed.
struct TableMemory {
    Plane plane;
    Seconds agreed_at{};
    std::map<Cell, Pixel> spots;
    std::vector<Bystander> bystanders;
    /// Wherever the pool's stones have lain: one that turns up there has been put back, not played.
    std::vector<Pixel> pool_ground;
    /// For each stone of the figure, the running mean of its colour's lead in nats, over the looks since it was played.
    std::map<Cell, std::pair<Colour, double>> support;
    /// How plainly the diamond has been read, in nats. It falls quickly and rises slowly.
    double diamond_lead = 6;
};

void add_bystander(TableMemory& memory, const SeenStone& seen);

/// Moves the memory along if the camera, the cloth or the whole figure was knocked. Needs a whole glance.
bool follow_knock(TableMemory& memory, const Glance& glance, const Surroundings& around, const Figure& game);

/// Whether the stones away from the figure are mostly where they were.
[[nodiscard]] bool pool_is_in_place(const TableMemory& memory, const Glance& glance);

/// Takes the table as it was sighted for the one that agrees with `game`.
void remember(TableMemory& memory, const Glance& glance, const Surroundings& around, const Sighting& sighting,
              const Figure& game);

}  // namespace molus
