#include "calibration/seating.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

namespace molus {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

double apart(double a, double b) {
    return std::abs(std::remainder(a - b, full_turn));
}

/// A Student's t with four degrees of freedom, since an arm is now and then read quite wrongly.
double density_at(double off, double spread) {
    const double base = 1 + off * off / (4 * spread * spread);
    return 0.375 / spread / (base * base * std::sqrt(base));
}

}  // namespace

std::optional<double> Seating::bearing_of(Seat seat) const {
    std::complex<double> sum;
    for (int i = 0; i < std::min(counts_.at(seat), recalled); ++i) {
        sum += std::polar<double>(1, bearings_.at(seat).at(i));
    }
    return counts_.at(seat) > 0 ? std::optional(std::arg(sum)) : std::nullopt;
}

bool Seating::runs_anticlockwise(int players, double spread) const {
    std::vector<double> bearings;
    for (Seat seat = 0; seat < players; ++seat) {
        if (const auto bearing = bearing_of(seat)) {
            bearings.push_back(*bearing);
        } else if (has_arms(seat)) {
            return false;
        }
    }
    // From each to the next anticlockwise, they go round the table once.
    double round = 0;
    for (std::size_t i = 0; i < bearings.size(); ++i) {
        const double step = std::remainder(bearings[i] - bearings[(i + 1) % bearings.size()], full_turn);
        if (std::abs(step) < 2 * spread) {
            return false;
        }
        round += step < 0 ? step + full_turn : step;
    }
    return bearings.size() >= 3 && round < 1.5 * full_turn;
}

double Seating::density_if_unseen(Seat seat, double bearing, int players) const {
    // Players sit clockwise, and either all round the table or on one side of it. Those seen so far tell which.
    const double spacing = full_turn / static_cast<double>(players - std::ranges::count(armless_, true));
    std::optional<double> nearest;
    double expected = 0;
    double round_table = 0.6;
    for (int back = 1, chairs = 0; back < players; ++back) {
        const auto other = bearing_of((seat + players - back) % players);
        chairs += has_arms((seat + players - back) % players) ? 1 : 0;
        if (other && !nearest) {
            nearest = other;
            expected = *other + chairs * spacing;
        } else if (other) {
            round_table = round_table > 0.9 || apart(*other, *nearest) > 0.6 * spacing ? 0.92 : 0.2;
        }
    }
    return nearest ? std::lerp(1 / full_turn, density_at(apart(bearing, expected), 0.3 * spacing), round_table)
                   : 1 / full_turn;
}

Seating::Costs Seating::costs(double bearing, int players, double spread) const {
    constexpr double misread_arms = 0.01;
    constexpr double never = 100;
    Costs costs{};
    for (Seat seat = 0; seat < players; ++seat) {
        const int count = std::min(counts_.at(seat), recalled);
        double density = count == 0 ? density_if_unseen(seat, bearing, players) : 0;
        for (int i = 0; i < count; ++i) {
            density += density_at(apart(bearing, bearings_.at(seat).at(i)), spread) / count;
        }
        costs.at(seat) = !has_arms(seat) ? never : -std::log(std::lerp(density, 1 / full_turn, misread_arms));
    }
    const double least = *std::min_element(costs.begin(), costs.begin() + players);
    std::for_each(costs.begin(), costs.begin() + players, [&](double& cost) { cost -= least; });
    return costs;
}

void Seating::learn(Seat seat, double bearing) {
    bearings_.at(seat).at(counts_.at(seat)++ % recalled) = static_cast<float>(bearing);
}

void Seating::turn(double angle) {
    for (auto& bearings : bearings_) {
        for (float& bearing : bearings) {
            bearing += static_cast<float>(angle);
        }
    }
}

}  // namespace molus
