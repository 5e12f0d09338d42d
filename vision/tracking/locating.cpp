#include "vision/tracking/locating.h"

#include <algorithm>
#include <numbers>

#include "calibration/constellation.h"
#include "calibration/figure_finder.h"

namespace molus {
namespace {

constexpr double least_diamond_merit = -2;  // Nats. Less finds a fainter diamond, and more often settles on a glint.
constexpr double elbow_room = 2.3;          // Diameters about a figure, in which other stones crowd it.
constexpr int most_crowding = 4;

std::vector<Candidate> candidates_in(const Observation& observation) {
    std::vector<Candidate> candidates;
    candidates.reserve(observation.spots.size());
    for (const Spot& spot : observation.spots) {
        candidates.push_back(
            candidate_at(observation.plane.to_table(spot.centre), spot.confidence(), spot.odds.at(Colour::diamond)));
    }
    return candidates;
}

/// Stones that lay there all along. One that has just been put down is a move, or is judged as a stray.
double crowding(const Layout& layout, const VisitEvidence& evidence) {
    const auto crowds = [&](const Spot& spot) {
        const auto is_it = [&](const auto& entry) { return entry.second.spot == spot.id; };
        const auto is_near = [&](const auto& entry) {
            return evidence.observation.plane.distance(entry.second.pixel, spot.centre) < elbow_room;
        };
        return spot.is_sure() && spot.replaced <= evidence.since && std::ranges::none_of(layout, is_it) &&
               std::ranges::any_of(layout, is_near);
    };
    return evidence.policy.crowded *
           std::min<double>(std::ranges::count_if(evidence.observation.spots, crowds), most_crowding);
}

/// The log of the chance, which unlike the merit is never above zero.
double likeness(const Candidate& candidate) {
    return -std::log1p(std::exp(-diamond_merit(candidate)));
}

/// The quarter turns and the shift that lay most of the found stones on the game's.
std::pair<int, Cell> alignment(const FoundFigure& found, const Observation& observation, const Figure& game) {
    std::pair<int, Cell> best;
    int most = 0;
    for (int quarters = 0; quarters < 4; ++quarters) {
        for (const auto& [shift, colour] : game) {
            int agreement = colour == Colour::diamond ? 1 : 0;
            for (const auto& [cell, index] : found.members) {
                const Content content = content_of(game, turned(cell, quarters) + shift);
                agreement += !content ? 0 : content == likeliest(observation.spots[index].odds) ? 3 : 1;
            }
            if (agreement > most) {
                most = agreement;
                best = {quarters, shift};
            }
        }
    }
    return best;
}

}  // namespace

std::vector<Location> lone_diamonds(Cell cell, const VisitEvidence& evidence) {
    const Policy& policy = evidence.policy;
    const std::vector<Candidate> candidates = candidates_in(evidence.observation);
    std::vector<Location> locations;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Spot& spot = evidence.observation.spots[index];
        const auto is_first_stone = [&](const Spot& other) {
            return &other != &spot && other.is_sure() && other.replaced > spot.replaced &&
                   evidence.observation.plane.distance(other.centre, spot.centre) < policy.farthest_first;
        };
        // A diamond that a hand has left is no print on the cloth.
        double score = policy.diamond_found + likeness(candidates[index]) + (spot.replaced > long_ago ? 1 : 0);
        if (spot.presence > -2 && (score > 0 || std::ranges::any_of(evidence.observation.spots, is_first_stone))) {
            Layout layout{{cell, {spot.centre, spot.id, Colour::diamond}}};
            score -= crowding(layout, evidence);
            locations.push_back({std::move(layout), score});
        }
    }
    return locations;
}

std::optional<Location> find_figure(const Figure& game, const VisitEvidence& evidence) {
    const Observation& observation = evidence.observation;
    const std::vector<Candidate> candidates = candidates_in(observation);
    const auto found = figure_about_diamond(candidates, least_diamond_merit);
    if (!found || found->members.size() == 1) {
        return std::nullopt;
    }
    const auto [quarters, shift] = alignment(*found, observation, game);
    Layout layout;
    for (const auto& [cell, index] : found->members) {
        const Cell place = turned(cell, quarters) + shift;
        layout[place] = {observation.spots[index].centre, observation.spots[index].id, content_of(game, place)};
    }
    const Lattice lattice = lattice_of(layout, observation.plane);
    for (const auto& [cell, colour] : game) {
        layout.try_emplace(cell, Place{observation.plane.to_pixel(lattice.expect(cell).point), 0, colour});
    }
    // A heap has stones side by side too, but on no lattice.
    const double score =
        likeness(candidates[found->members.at({})]) + std::min(found->merit, 0.0) - crowding(layout, evidence);
    return Location{std::move(layout), score};
}

Location put_back(const Layout& home, const Figure& game) {
    Location location{.pushed = true};
    for (const auto& [cell, colour] : game) {
        const Place& place = home.at(cell);
        location.layout[cell] = {place.pixel, -1, colour, place.laid, place.support};
    }
    return location;
}

std::optional<Location> follow_push(const Layout& layout, const Figure& game, Seconds since,
                                    const VisitEvidence& evidence) {
    const Plane& plane = evidence.observation.plane;
    const auto is_placed = [&](const Spot& spot) {
        return std::ranges::any_of(layout, [&](const auto& entry) { return entry.second.spot == spot.id; });
    };
    std::vector<Star> before;
    std::vector<Star> now;
    for (const auto& [cell, colour] : game) {
        before.push_back({plane.to_table(layout.at(cell).pixel), colour});
    }
    for (const Spot& spot : evidence.observation.spots) {
        // The pool has groups that look like a small figure.
        if (spot.presence > 0 && (spot.changed > since || is_placed(spot))) {
            now.push_back({plane.to_table(spot.centre), likeliest(spot.odds)});
        }
    }
    const auto push = find_displacement(before, now, {});
    if (!push) {
        return std::nullopt;
    }
    Location location = put_back(layout, game);
    location.score =
        -evidence.policy.push - evidence.policy.half_turn * std::abs(std::arg(push->turn)) / std::numbers::pi;
    for (auto& [cell, place] : location.layout) {
        place.pixel = plane.to_pixel((*push)(plane.to_table(place.pixel)));
    }
    return location;
}

}  // namespace molus
