#include "vision/tracking/placing.h"

#include <algorithm>
#include <numbers>

namespace molus {
namespace {

// In stone diameters.
constexpr double association_gate = 0.55;
constexpr double nudged = 0.25;
constexpr double pool_neighbour = 1.6;  // A stone this near one that is not in play belongs to its group.

// In pitches.
constexpr double least_spread = 0.13;  // The spread of a stone about its cell, where the lattice is well known.
constexpr double most_spread = 0.35;

constexpr double next_cell = 0.6;  // A stone farther from a cell was probably meant for the next.

constexpr double next_cell_cost = 12;  // Nats for each pitch beyond that.
constexpr double rival_candidate = 4;  // Nats: every cell within this of the best is tried.
constexpr std::size_t most_assignments = 4;

struct CellCandidate {
    Cell cell;
    bool joined = false;  ///< It is a cell of the figure, or beside one.
    double misplacement = 0;
};

/// A partial assignment.
struct Placing {
    Assignment assignment;
    Lattice lattice;
    Figure joined;  ///< The cells that others may touch. The colours mean nothing.
    std::vector<const Spot*> unplaced;
};

class Placer {
public:
    Placer(const Layout& layout, const VisitEvidence& evidence)
        : layout_(layout), evidence_(evidence), policy_(evidence.policy), plane_(evidence.observation.plane) {}

    std::vector<Assignment> place() && {
        Placing placing = on_known_places();
        // After a push, a stone can be seen from its own spot and from one that it came to lie on.
        const auto is_known = [&](const Spot& spot) {
            return std::ranges::any_of(placing.assignment.cells, [&](const auto& cell) {
                const Spot* known = cell.second.spot;
                return known == &spot || (known != nullptr && known->is_sure() && !known->hidden &&
                                          plane_.distance(known->centre, spot.centre) < nudged);
            });
        };
        for (const Spot& spot : evidence_.observation.spots) {
            if (!spot.hidden && spot.presence > -2 && !is_known(spot) && is_near(spot)) {
                (could_be_new(spot, placing.assignment) ? placing.unplaced : strays_).push_back(&spot);
            }
        }
        if (!placing.unplaced.empty()) {
            for (const auto& [cell, seen] : placing.assignment.cells) {
                placing.joined.try_emplace(cell);
                const bool there = seen.spot != nullptr && seen.spot->presence > 0;
                placing.lattice.pin(cell, plane_.to_table(there ? seen.spot->centre : seen.before.pixel));
            }
        }
        place_new_stones(std::move(placing));
        return std::move(assignments_);
    }

private:
    [[nodiscard]] bool is_near(const Spot& spot) const {
        const float reach = 2 * spot.radius * static_cast<float>(widest_pitch * (policy_.foul_reach + 1));
        return std::ranges::any_of(
            layout_, [&](const auto& entry) { return cv::norm(entry.second.pixel - spot.centre) < reach; });
    }

    /// With no earlier picture, any confident stone may have been laid in the gap.
    [[nodiscard]] bool has_come(const Spot& spot) const {
        return evidence_.resumed ? spot.is_sure() : spot.replaced > evidence_.since;
    }

    /// Whether it lies with others that have no cell, as in the pool or in the picture on a card.
    [[nodiscard]] bool lies_in_group(const Spot& spot, const Assignment& assignment) const {
        return std::ranges::any_of(evidence_.observation.spots, [&](const Spot& other) {
            const auto has_it = [&](const auto& entry) { return entry.second.spot == &other; };
            return &other != &spot && other.counts_as_neighbour() &&
                   plane_.distance(other.centre, spot.centre) < (has_come(other) ? widest_pitch : pool_neighbour) &&
                   std::ranges::none_of(assignment.cells, has_it);
        });
    }

    /// A stone that lay there before the figure grew up to it is no move. Any stone may fill a gap.
    [[nodiscard]] bool could_be_new(const Spot& spot, const Assignment& assignment) const {
        return (has_come(spot) && !(evidence_.resumed && lies_in_group(spot, assignment))) ||
               std::ranges::any_of(assignment.cells, [&](const auto& entry) {
                   const CellEvidence& seen = entry.second;
                   const double distance = plane_.distance(seen.before.pixel, spot.centre);
                   return is_open(seen) ? distance < 1 : spot.replaced > seen.before.laid && distance < widest_pitch;
               });
    }

    [[nodiscard]] bool lies_by_pool(const Spot& spot) const {
        return std::ranges::any_of(strays_, [&](const Spot* stray) {
            return stray->counts_as_neighbour() && plane_.distance(stray->centre, spot.centre) < pool_neighbour;
        });
    }

    static bool is_open(const CellEvidence& seen) {
        return seen.spot == nullptr || (seen.spot->presence < 0 && !seen.spot->hidden);
    }

    /// A faint reading may be the rim of the stone that has just been laid beside that spot.
    [[nodiscard]] bool has_room(const CellEvidence& seen, const Spot& spot) const {
        return is_open(seen) || (!seen.spot->hidden && !seen.spot->is_sure() && spot.is_sure() && has_come(spot));
    }

    [[nodiscard]] Placing on_known_places() const {
        Placing placing;
        std::vector<const Spot*> taken;
        for (const auto& [cell, place] : layout_) {
            const Spot* spot = evidence_.spot(place.spot);
            for (const Spot& other : spot != nullptr ? std::span<const Spot>() : evidence_.observation.spots) {
                if (plane_.distance(other.centre, place.pixel) < association_gate &&
                    std::ranges::count(taken, &other) == 0 && (spot == nullptr || other.presence > spot->presence)) {
                    spot = &other;
                }
            }
            taken.push_back(spot);
            const bool off = spot != nullptr && place.content && spot->id == place.spot && spot->presence > 0 &&
                             plane_.distance(spot->centre, place.pixel) > nudged;
            placing.assignment.cells.emplace_hint(placing.assignment.cells.end(), cell,
                                                  CellEvidence{.before = place, .spot = spot, .nudged = off});
        }
        return placing;
    }

    /// The first stone sets the pitch and the direction, so only its distance can be wrong.
    [[nodiscard]] std::vector<CellCandidate> first_candidates(const Spot& spot, const Placing& placing) const {
        const Cell origin = layout_.begin()->first;
        const TablePoint step = plane_.to_table(spot.centre) - placing.lattice.expect(origin).point;
        const Cell side = side_towards(step);
        const double slant = std::sin(plane_.tilt_degrees() * std::numbers::pi / 180);
        if (std::abs(step) <= widest_pitch + policy_.first_step_error * (1 + 2 * slant * slant)) {
            // Of two candidates for the diamond, this favours the one at a usual pitch from the stone.
            const double oddness = std::abs(std::log(std::abs(step) / usual_pitch));
            return std::abs(step) < narrowest_pitch ? std::vector<CellCandidate>{}
                                                    : std::vector{CellCandidate{origin + side, true, 2 * oddness}};
        }
        return std::abs(step) < policy_.farthest_first && !lies_by_pool(spot)
                   ? std::vector{CellCandidate{origin + side + side}}
                   : std::vector<CellCandidate>{};
    }

    /// The best first.
    [[nodiscard]] std::vector<CellCandidate> candidates_of(const Spot& spot, const Placing& placing) const {
        const Lattice& lattice = placing.lattice;
        if (lattice.size() == 1) {
            return first_candidates(spot, placing);
        }
        const TablePoint point = plane_.to_table(spot.centre);
        const Cell nearest = lattice.nearest_cell(point);
        const bool within_reach = std::ranges::any_of(placing.joined, [&](const auto& entry) {
            return std::hypot(entry.first.x - nearest.x, entry.first.y - nearest.y) < policy_.foul_reach;
        });
        std::vector<CellCandidate> candidates;
        for (int about = 0; about < 9; ++about) {
            const Cell cell = nearest + Cell{about % 3 - 1, about / 3 - 1};
            const auto seen = placing.assignment.cells.find(cell);
            const bool joined = placing.joined.contains(cell) || touches(placing.joined, cell);
            if (!within_reach || (seen != placing.assignment.cells.end() && !has_room(seen->second, spot)) ||
                (!joined && (!has_come(spot) || lies_in_group(spot, placing.assignment)))) {
                continue;
            }
            const Expectation expected = lattice.expect(cell);
            const double pitch = std::max(lattice.pitch(), 1.0);  // Stones don't overlap.
            const double spread = std::clamp(expected.spread / pitch, least_spread, most_spread);
            const double miss = std::abs(point - expected.point) / pitch;
            // A Student's t, since a child's stone can be far off.
            const auto cost = [&](double off) { return 3 * std::log1p(off * off / (4 * spread * spread)); };
            if (miss < 1.05) {
                candidates.push_back({cell, joined,
                                      std::max(0.0, cost(miss) - cost(policy_.well_placed)) +
                                          next_cell_cost * std::max(0.0, miss - std::max(next_cell, 2.6 * spread))});
            }
        }
        const auto cost = [&](const CellCandidate& candidate) {
            return candidate.misplacement + (candidate.joined ? 0 : policy_.foul - policy_.move);
        };
        std::ranges::sort(candidates, {}, cost);
        std::erase_if(candidates,
                      [&, least = candidates.empty() ? 0 : cost(candidates[0])](const CellCandidate& candidate) {
                          return cost(candidate) > least + rival_candidate;
                      });
        return candidates;
    }

    void assign(const Spot& spot, const CellCandidate& candidate, Placing& placing) const {
        const auto [entry, is_free] = placing.assignment.cells.try_emplace(candidate.cell);
        CellEvidence& seen = entry->second;
        seen.spot = &spot;
        seen.misplacement = candidate.misplacement;
        seen.nudged = !is_free;
        if (!is_free) {
            placing.assignment.score -= seen.before.content ? candidate.misplacement : 0;
            return;
        }
        seen.misplacement += lies_by_pool(spot) ? policy_.beside_pool : 0;
        seen.before = {.pixel = spot.centre, .laid = Seconds::max()};
        for (const Cell side : sides) {
            if (const auto neighbour = layout_.find(candidate.cell + side); neighbour != layout_.end()) {
                seen.before.laid = std::min(seen.before.laid, neighbour->second.laid);
            }
        }
        if (candidate.joined && spot.is_sure() && candidate.misplacement < policy_.askew) {
            placing.lattice.pin(candidate.cell, plane_.to_table(spot.centre));
            placing.joined.try_emplace(candidate.cell);
        }
    }

    /// The surest stone that joins the figure is placed first, and refines the lattice for the rest.
    void place_new_stones(Placing placing) {
        const Spot* next = nullptr;
        std::vector<CellCandidate> candidates;
        const auto rank = [&](const Spot* spot, const CellCandidate& candidate) {
            return std::tuple(candidate.joined, spot->replaced > evidence_.since,
                              std::min(spot->presence, 6.0) - candidate.misplacement);
        };
        for (const Spot* spot : placing.unplaced) {
            std::vector<CellCandidate> its = candidates_of(*spot, placing);
            if (!its.empty() && (next == nullptr || rank(spot, its[0]) > rank(next, candidates[0]))) {
                next = spot;
                candidates = std::move(its);
            }
        }
        if (next == nullptr) {
            placing.assignment.compute_fits(evidence_);
            assignments_.push_back(std::move(placing.assignment));
            return;
        }
        std::erase(placing.unplaced, next);
        for (std::size_t index = 0; index < candidates.size() && (index == 0 || assignments_.size() < most_assignments);
             ++index) {
            Placing further = placing;
            assign(*next, candidates[index], further);
            place_new_stones(std::move(further));
        }
    }

    const Layout& layout_;
    const VisitEvidence& evidence_;
    const Policy& policy_;
    const Plane& plane_;
    std::vector<const Spot*> strays_;
    std::vector<Assignment> assignments_;
};

}  // namespace

std::vector<Assignment> place_spots(const Layout& layout, const VisitEvidence& evidence) {
    return Placer(layout, evidence).place();
}

}  // namespace molus
