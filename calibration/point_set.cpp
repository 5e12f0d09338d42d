#include "calibration/point_set.h"

#include <algorithm>
#include <limits>
#include <numbers>
#include <vector>

namespace molus {
namespace {

constexpr double match_reach = 0.45;      // Diameters: under half the narrowest pitch.
constexpr double other_colour = 0.3;      // What a stone in the right place but of another colour is worth.
constexpr double least_gain = 1.2;        // In stones. Undoing a shifted stone gains 1.
constexpr double half_turn_cost = 2;      // In stones. Undoing a swap by a half turn gains 1.4.
constexpr double least_share = 0.5;       // Of the stones, which must be found again.
constexpr std::size_t most_anchors = 10;  // Stones that trials start from. More survive more misreads, and take longer.

const ColouredPoint* partner_of(TablePoint point, std::span<const ColouredPoint> now) {
    const ColouredPoint* nearest = nullptr;
    double least = match_reach * match_reach;
    for (const ColouredPoint& stone : now) {
        if (const double miss = std::norm(stone.point - point); miss < least) {
            least = miss;
            nearest = &stone;
        }
    }
    return nearest;
}

double weight_matched(std::span<const ColouredPoint> before, std::span<const ColouredPoint> now,
                      const Displacement& displacement) {
    double matched = 0;
    for (const ColouredPoint& stone : before) {
        if (const ColouredPoint* partner = partner_of(displacement(stone.point), now)) {
            matched += partner->colour == stone.colour ? 1 : other_colour;
        }
    }
    return matched;
}

/// One round of least squares on the stones that match, regularised for when they are few.
Displacement refined(std::span<const ColouredPoint> before, std::span<const ColouredPoint> now,
                     Displacement displacement) {
    std::vector<std::pair<TablePoint, TablePoint>> misses;
    TablePoint middle;
    TablePoint mean_miss;
    for (const ColouredPoint& stone : before) {
        if (const ColouredPoint* partner = partner_of(displacement(stone.point), now)) {
            misses.emplace_back(stone.point, partner->point - displacement(stone.point));
            middle += stone.point;
            mean_miss += misses.back().second;
        }
    }
    if (misses.empty()) {
        return displacement;
    }
    middle /= static_cast<double>(misses.size());
    mean_miss /= static_cast<double>(misses.size());
    double extent = 0;
    TablePoint lean;
    TablePoint along;
    TablePoint against;
    for (const auto& [point, miss] : misses) {
        const TablePoint arm = point - middle;
        extent += std::norm(arm);
        lean += arm * arm;
        along += std::conj(arm) * (miss - mean_miss);
        against += arm * (miss - mean_miss);
    }
    const double turn_extent = extent + 0.5;
    const double skew_extent = extent + 10;
    const double determinant = turn_extent * skew_extent - std::norm(lean);
    const TablePoint turn = (skew_extent * along - std::conj(lean) * against) / determinant;
    const TablePoint skew = (turn_extent * against - lean * along) / determinant;
    displacement.turn += turn;
    displacement.skew += skew;
    displacement.shift += mean_miss - turn * middle - skew * std::conj(middle);
    return displacement;
}

/// Every way to lay a stone, or a pair of them, on stones of the same colours.
std::vector<Displacement> trial_displacements(std::span<const ColouredPoint> before,
                                              std::span<const ColouredPoint> now) {
    std::vector<Displacement> trials;
    const std::size_t stride = before.size() / most_anchors + 1;
    for (std::size_t i = 0; i < before.size(); i += stride) {
        const ColouredPoint& first = before[i];
        const ColouredPoint& second = before[(i + std::min<std::size_t>(3, before.size() - 1)) % before.size()];
        for (const ColouredPoint& a : now) {
            if (a.colour != first.colour) {
                continue;
            }
            trials.push_back({a.point - first.point});
            for (const ColouredPoint& b : now) {
                const TablePoint turn = (b.point - a.point) / (second.point - first.point);
                if (&first != &second && b.colour == second.colour && std::abs(std::log(std::abs(turn))) < 0.2) {
                    trials.push_back({a.point - turn * first.point, turn, {}});
                }
            }
        }
    }
    return trials;
}

}  // namespace

std::optional<Displacement> find_displacement(std::span<const ColouredPoint> before,
                                              std::span<const ColouredPoint> now) {
    const auto total = static_cast<double>(before.size());
    const double in_place = weight_matched(before, now, {});
    // With nothing left in place, even a lone stone may be followed.
    const double needed = in_place == 0 ? std::min(least_gain, 0.9 * total) : in_place + least_gain;
    std::optional<Displacement> best;
    double best_merit = -std::numeric_limits<double>::infinity();
    for (const Displacement& trial : total < needed ? std::vector<Displacement>{} : trial_displacements(before, now)) {
        const Displacement displacement = refined(before, now, refined(before, now, trial));
        const double matched = weight_matched(before, now, displacement);
        const double turning = half_turn_cost * std::abs(std::arg(displacement.turn)) / std::numbers::pi;
        const double merit = matched - turning / 2 - std::abs(displacement(before[0].point) - before[0].point) / 100;
        if (matched - (in_place == 0 ? 0 : turning) >= needed && matched >= least_share * total && merit > best_merit) {
            best = displacement;
            best_merit = merit;
        }
    }
    return best;
}

}  // namespace molus
