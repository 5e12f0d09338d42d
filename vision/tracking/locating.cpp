#include "vision/tracking/locating.h"

#include <algorithm>
#include <numbers>

#include "calibration/figure_finder.h"
#include "calibration/point_set.h"

namespace molus {
namespace {

constexpr double least_diamond_merit = -4;     // Nats. Less finds a fainter diamond, and more often settles on a glint.
constexpr double least_diamond_margin = -5.5;  // Of a lone stone. Under a warm lamp, glass reads as yellow up to this.
constexpr double crowding_reach = 2.3;         // Diameters about a figure, in which other stones crowd it.
constexpr int most_crowding = 4;
constexpr std::size_t most_alignments = 4;

/// The test is lenient, since clear glass is faint and a lamp can tint it. But a game never starts on a detection that
/// could be a white, grey or black stone of the set.
bool could_be_diamond(const Spot& spot, const VisitEvidence& evidence) {
    const double as_diamond = spot.log_probs.at(Colour::diamond);
    const auto is_rival = [&](Colour colour) {
        return spot.log_probs.contains(colour) &&
               as_diamond - spot.log_probs.at(colour) < evidence.policy.trusted_diamond;
    };
    // The net may doubt a diamond of a kind that it has never seen, so less will do for one that was seen to arrive.
    const double least_presence = spot.replaced > long_ago ? faint_presence : presence_of(faint_stone);
    return spot.presence > least_presence && Likelihoods(&spot).margin_of(Colour::diamond) >= least_diamond_margin &&
           std::ranges::none_of(std::array{Colour::white, Colour::grey, Colour::black}, is_rival);
}

Candidate candidate_of(const Spot& spot, const Plane& plane) {
    return candidate_at(plane.to_table(spot.centre), spot.confidence(), spot.log_probs.at(Colour::diamond));
}

/// The cost of the stones near a layout that are no part of it, and already lay there at `since`.
double crowding(const Layout& layout, Seconds since, double reach, const VisitEvidence& evidence) {
    const auto crowds = [&](const Spot& spot) {
        const auto is_it = [&](const auto& entry) { return entry.second.spot == spot.id; };
        const auto is_near = [&](const auto& entry) {
            return evidence.observation.plane.distance(entry.second.pixel, spot.centre) < reach;
        };
        return spot.counts_as_neighbour() && spot.replaced <= since && std::ranges::none_of(layout, is_it) &&
               std::ranges::any_of(layout, is_near);
    };
    return evidence.policy.crowded *
           std::min<double>(std::ranges::count_if(evidence.observation.spots, crowds), most_crowding);
}

/// The log-probability that it is the diamond.
double diamond_log_prob(const Candidate& candidate) {
    return -std::log1p(std::exp(-diamond_merit(candidate)));
}

struct Alignment {
    int quarters = 0;
    Cell shift;
    int agreement = 0;
};

/// Those that lay most of the found stones on the game's, the best first. A small figure that was played on fits in
/// several ways, and only the rules can tell which is right.
std::vector<Alignment> alignments(const FoundFigure& found, const Observation& observation, const Figure& game) {
    constexpr int on_a_stone = 1;
    constexpr int on_its_colour = 3;
    std::vector<Alignment> all;
    for (int quarters = 0; quarters < 4; ++quarters) {
        for (const auto& [shift, colour] : game) {
            Alignment& alignment = all.emplace_back(Alignment{quarters, shift, colour == Colour::diamond ? 1 : 0});
            for (const auto& [cell, index] : found.members) {
                const Content content = content_of(game, turned(cell, quarters) + shift);
                const bool agrees = content == likeliest(observation.spots[index].log_probs);
                alignment.agreement += agrees ? on_its_colour : content ? on_a_stone : 0;
            }
        }
    }
    std::ranges::stable_sort(all, std::greater{}, &Alignment::agreement);
    const int after_a_swap = all[0].agreement - 2 * (on_its_colour - on_a_stone);
    std::erase_if(all, [&](const Alignment& alignment) { return alignment.agreement < after_a_swap; });
    all.resize(std::min(all.size(), game.size() == 1 ? 1 : most_alignments));
    return all;
}

Layout layout_for(const Alignment& alignment, const FoundFigure& found, const Observation& observation,
                  const Figure& game) {
    Layout layout;
    for (const auto& [cell, index] : found.members) {
        const Cell place = turned(cell, alignment.quarters) + alignment.shift;
        layout[place] = {observation.spots[index].centre, observation.spots[index].id, content_of(game, place)};
    }
    const Lattice lattice = lattice_of(layout, observation.plane);
    for (const auto& [cell, colour] : game) {
        layout.try_emplace(cell, Place{observation.plane.to_pixel(lattice.expect(cell).point), 0, colour});
    }
    return layout;
}

}  // namespace

std::optional<Location> as_lone_diamond(const Spot& spot, Cell cell, double doubt, const VisitEvidence& evidence) {
    const Policy& policy = evidence.policy;
    if (!could_be_diamond(spot, evidence)) {
        return std::nullopt;
    }
    const Candidate candidate = candidate_of(spot, evidence.observation.plane);
    // A bonus if it was seen to arrive, since print on the cloth never does.
    const double score =
        policy.diamond_found + doubt * diamond_log_prob(candidate) + (spot.replaced > long_ago ? 1 : 0);
    const Layout layout{{cell, {spot.centre, spot.id, Colour::diamond, spot.replaced}}};
    // A stone that has just been put down is a move, or is judged as a stray.
    return Location{layout, score - crowding(layout, evidence.since, crowding_reach, evidence)};
}

std::vector<Location> find_figure(const Figure& game, const VisitEvidence& evidence) {
    const Observation& observation = evidence.observation;
    std::vector<Candidate> candidates(observation.spots.size());
    std::ranges::transform(observation.spots, candidates.begin(),
                           [&](const Spot& spot) { return candidate_of(spot, observation.plane); });
    const auto found = figure_about_diamond(candidates, least_diamond_merit, game.size() == 1);
    if (!found || found->members.size() == 1) {
        return {};
    }
    // A heap has stones side by side too, but on no lattice. Two stones always fit a lattice, so they must be isolated.
    const double reach =
        game.size() == 1 && found->members.size() == 2 ? evidence.policy.farthest_first : crowding_reach;
    const double score = diamond_log_prob(candidates[found->members.at({})]) + std::min(found->merit, 0.0);
    std::vector<Location> locations;
    for (const Alignment& alignment : alignments(*found, observation, game)) {
        const Layout layout = layout_for(alignment, *found, observation, game);
        locations.push_back({layout, score - crowding(layout, Seconds::max(), reach, evidence)});
    }
    return locations;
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
    std::vector<ColouredPoint> before;
    std::vector<ColouredPoint> now;
    for (const auto& [cell, colour] : game) {
        before.push_back({plane.to_table(layout.at(cell).pixel), colour});
    }
    for (const Spot& spot : evidence.observation.spots) {
        // The pool has groups that look like a small figure.
        if (spot.presence > 0 && (spot.changed > since || is_placed(spot))) {
            now.push_back({plane.to_table(spot.centre), likeliest(spot.log_probs)});
        }
    }
    const auto push = find_displacement(before, now);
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
