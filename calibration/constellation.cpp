#include "calibration/constellation.h"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <vector>

namespace molus {
namespace {

constexpr double match_reach = 0.45;      // Diameters: under half the narrowest pitch.
constexpr double other_colour = 0.3;      // What a stone in the right place but of another colour is worth.
constexpr double least_gain = 1.2;        // In stones. Undoing a shifted stone gains 1.
constexpr double half_turn_cost = 2;      // In stones. Undoing a swap by a half turn gains 1.4.
constexpr double least_share = 0.5;       // Of the stones, which must be found again.
constexpr double pattern_worth = 4;       // In stones, between displacements that the stones can't tell apart.
constexpr std::size_t most_anchors = 10;  // Stones that trials start from. More survive more misreads, and take longer.

struct Fit {
    Displacement displacement;
    double matched = 0;
    double merit = 0;
};

const Star* partner_of(TablePoint point, std::span<const Star> now) {
    const Star* nearest = nullptr;
    double least = match_reach * match_reach;
    for (const Star& star : now) {
        if (const double miss = std::norm(star.point - point); miss < least) {
            least = miss;
            nearest = &star;
        }
    }
    return nearest;
}

double weight_matched(std::span<const Star> before, std::span<const Star> now, const Displacement& displacement) {
    double matched = 0;
    for (const Star& star : before) {
        if (const Star* partner = partner_of(displacement(star.point), now)) {
            matched += star.weight * (partner->colour == star.colour ? 1 : other_colour);
        }
    }
    return matched;
}

/// One round of least squares on the stones that match, held back where they are too few to tell.
Displacement refined(std::span<const Star> before, std::span<const Star> now, Displacement displacement) {
    std::vector<std::pair<TablePoint, TablePoint>> misses;
    TablePoint middle;
    TablePoint mean_miss;
    for (const Star& star : before) {
        if (const Star* partner = partner_of(displacement(star.point), now)) {
            misses.emplace_back(star.point, partner->point - displacement(star.point));
            middle += star.point;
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
std::vector<Displacement> trial_displacements(std::span<const Star> before, std::span<const Star> now,
                                              const Displacement& assumed) {
    std::vector<Displacement> trials;
    const std::size_t stride = before.size() / most_anchors + 1;
    for (std::size_t i = 0; i < before.size(); i += stride) {
        const Star& first = before[i];
        const Star& second = before[(i + std::min<std::size_t>(3, before.size() - 1)) % before.size()];
        for (const Star& a : now) {
            if (a.colour != first.colour) {
                continue;
            }
            trials.push_back({assumed.shift + a.point - assumed(first.point), assumed.turn, assumed.skew});
            for (const Star& b : now) {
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

std::optional<Displacement> find_displacement(std::span<const Star> before, std::span<const Star> now,
                                              const Displacement& assumed, const PatternFit& pattern) {
    const double total = std::accumulate(before.begin(), before.end(), 0.0,
                                         [](double sum, const Star& star) { return sum + star.weight; });
    const double as_assumed = weight_matched(before, now, assumed);
    // With nothing left in place, even a lone stone may be followed.
    const double needed = as_assumed == 0 ? std::min(least_gain, 0.9 * total) : as_assumed + least_gain;
    if (before.empty() || total < needed) {
        return std::nullopt;
    }
    std::vector<Fit> fits;
    for (const Displacement& trial : trial_displacements(before, now, assumed)) {
        const Displacement displacement = refined(before, now, refined(before, now, trial));
        const double matched = weight_matched(before, now, displacement);
        const double turning = half_turn_cost * std::abs(std::arg(displacement.turn / assumed.turn)) / std::numbers::pi;
        const double travel = std::abs(displacement(before[0].point) - assumed(before[0].point));
        if (matched - (as_assumed == 0 ? 0 : turning) >= needed && matched >= least_share * total) {
            fits.push_back({displacement, matched, matched - turning / 2 - travel / 100});
        }
    }
    if (fits.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(fits, std::greater{}, &Fit::merit);

    std::vector<Fit> rivals;
    for (const Fit& fit : fits) {
        const auto is_same = [&](const Fit& other) {
            return std::abs(other.displacement.turn - fit.displacement.turn) < 0.3;
        };
        if (fit.matched > fits[0].matched - 0.75 && std::ranges::none_of(rivals, is_same)) {
            rivals.push_back(fit);
        }
    }
    if (pattern && rivals.size() > 1) {
        for (Fit& rival : rivals) {
            rival.merit += pattern_worth * pattern(rival.displacement);
        }
    }
    return std::ranges::max(rivals, {}, &Fit::merit).displacement;
}

}  // namespace molus
