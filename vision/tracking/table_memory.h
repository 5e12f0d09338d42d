#pragma once

#include "vision/tracking/sighting.h"

namespace molus {

/// The lead, in nats, from which a diamond's looks are relied on.
inline constexpr double trusted_diamond = 4.0;

/// A stone, or something like one, that lies near the game without being part of it.
struct Bystander {
    Pixel pixel;
    Colour colour{};
    float confidence = 0;
};

/// How well the looks since a stone was played bear out the colour that the game gives it.
struct Support {
    Colour colour{};
    double lead = 0;  ///< The running mean of that colour's lead, in nats.
};

/// Where everything lay when table and game last agreed.
struct TableMemory {
    Plane plane;
    Seconds agreed_at{};
    std::map<Cell, Pixel> spots;
    std::vector<Bystander> bystanders;
    /// Wherever the pool's stones have lain: one that turns up there has been put back, not played.
    std::vector<Pixel> pool_ground;
    std::map<Cell, Support> support;
    /// How plainly the diamond has been read, in nats. It falls quickly and rises slowly.
    double diamond_lead = 6;
};

/// Nothing, unless the game had a stone of this colour there when it last agreed with the table.
[[nodiscard]] std::optional<double> support_for(const TableMemory& memory, Cell cell, Colour colour);

/// Whether a hand has been at this spot since table and game agreed.
[[nodiscard]] bool was_handled(const TableMemory& memory, const Surroundings& around, Pixel pixel);

void add_bystander(TableMemory& memory, const SeenStone& seen);

/// Moves the memory along if the camera, the cloth or the whole figure was knocked. Needs a whole glance.
bool follow_knock(TableMemory& memory, const Glance& glance, const Surroundings& around, const Figure& game);

/// Whether the stones away from the figure are mostly where they were.
[[nodiscard]] bool pool_is_in_place(const TableMemory& memory, const Glance& glance);

/// Takes the table as it was sighted for the one that agrees with `game`.
void remember(TableMemory& memory, const Glance& glance, const Surroundings& around, const Sighting& sighting,
              const Figure& game);

/// The game's figure, but as it is seen wherever look after look has spoken against a stone. Inertia keeps a misread
/// from becoming a move, but without this it would also keep a wrongly booked colour for ever.
[[nodiscard]] Figure audited(const Figure& game, const TableMemory& memory, const Sighting& sighting);

}  // namespace molus
