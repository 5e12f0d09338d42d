#include "vision/tracking/circumstances.h"

#include <algorithm>

namespace molus {
namespace {

constexpr double fingered = 0.1;  // Diameters from its old spot, and more than the detector's error: a stone was moved.

// In nats for the game's content. More rides out worse misreads, and is slower to see a true change.
constexpr double unchanged_pixels = 6;
constexpr double unchanged_pixels_when_free = 2;  // Less, as a stone that was once overlooked must not stay overlooked.
constexpr double no_hand_came = 4;
// In nats against it, where a hand came.
constexpr double new_pixels = 2.5;
constexpr double new_place = 1.5;

constexpr double least_diamond_doubt = 3.5;  // Nats that looks may always count against the diamond, however fickle.
constexpr double plain_lead = 3;             // Nats: a reading this clear is not of a hand or a card.

/// From the side, a tall stone can hide most of a flat one behind it.
bool lies_behind_a_stone(Pixel pixel, const Sighting& sighting, const Glance& glance) {
    constexpr double hiding_radii = 1.25;  // Of the nearer stone. Neighbours are this close only from 57 degrees on.
    return std::ranges::any_of(sighting.cells, [&](const auto& entry) {
        const std::optional<std::size_t> stone = entry.second.stone;
        return stone && glance.stones[*stone].is_sure() &&
               cv::norm(entry.second.pixel - pixel) < hiding_radii * glance.stones[*stone].stone.radius;
    });
}

void weigh_free_cell(CellSight& sight, const Surroundings& around) {
    sight.inertia = around.looks_as_agreed(sight.pixel) ? unchanged_pixels_when_free : 0;
    sight.seen.favour({}, sight.handled && around.stands_out(sight.pixel) ? -new_pixels : 0);
}

void weigh_game_stone(CellSight& sight, Cell cell, Colour expected, const TableMemory& memory, const Plane& plane,
                      const Surroundings& around) {
    if (sight.stone) {
        // A diamond that has taken on other colours before may be doing so now.
        const double worst = -std::max(memory.diamond_lead + 2, least_diamond_doubt);
        sight.seen.favour(Colour::diamond, std::max(0.0, worst - sight.seen.lead_of(Colour::diamond)));
    }
    // The agreed picture speaks only for a stone that the game had there at the time.
    const bool was_there = support_for(memory, cell, expected).has_value();
    const bool same = was_there && around.looks_as_agreed(sight.pixel);
    sight.inertia = (same ? unchanged_pixels : 0) + (was_there && !sight.handled ? no_hand_came : 0);
    if (was_there && sight.handled && !same) {
        const bool stirred = sight.stone && plane.distance(sight.pixel, memory.spots.at(cell)) > fingered;
        sight.inertia -= around.stands_out(sight.pixel) ? new_pixels : stirred ? new_place : 0;
    }
    sight.vanished = !sight.stone && !same;
    const bool plainly_there = sight.seen.lead_of(expected) > plain_lead;
    sight.hidden =
        !plainly_there && (around.distance_to_hand(sight.pixel) < under_hand ||
                           (!same && sight.seen.lead_of({}) > -plain_lead && around.is_overlaid(sight.pixel)));
}

}  // namespace

void weigh_circumstances(Sighting& sighting, const TableMemory& memory, const Glance& glance,
                         const Surroundings& around, const Figure& game) {
    for (auto& [cell, sight] : sighting.cells) {
        if (sight.stone && glance.stones[*sight.stone].vouched) {
            continue;
        }
        sight.handled = was_handled(memory, around, sight.pixel);
        if (const Content expected = content_of(game, cell)) {
            weigh_game_stone(sight, cell, *expected, memory, glance.plane, around);
            if (!sight.stone && lies_behind_a_stone(sight.pixel, sighting, glance)) {
                sight.seen = Likelihoods(0);
                sight.inertia = std::max(sight.inertia, 0.0);
                sight.vanished = false;
            }
        } else {
            weigh_free_cell(sight, around);
        }
    }
}

}  // namespace molus
