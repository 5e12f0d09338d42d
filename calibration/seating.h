#pragma once

#include <array>

#include "engine/limits.h"
#include "engine/setup.h"

namespace molus {

/// Where each player's arm has come from. A bearing is in radians on the table, and grows clockwise.
class Seating {
public:
    using Costs = std::array<double, limits::most_players>;

    /// In nats, by seat: how much less likely such an arm is from there than from the seat that it suits best.
    /// `spread` is that of one player's reaches.
    [[nodiscard]] Costs costs(double bearing, int players, double spread) const;
    [[nodiscard]] std::optional<double> bearing_of(Seat seat) const;
    /// Whether three or more people have been seen, each at a place of their own, and their order is anticlockwise.
    [[nodiscard]] bool runs_anticlockwise(int players, double spread) const;

    /// A computer player has none, so no arm is theirs.
    [[nodiscard]] bool has_arms(Seat seat) const { return !armless_.at(seat); }

    void seat_computer(Seat seat) { armless_.at(seat) = true; }
    void learn(Seat seat, double bearing);
    void forget() { counts_ = {}; }
    /// The camera has turned.
    void turn(double angle);

private:
    /// A few of each are kept apart, since people have two hands, help each other and change places.
    static constexpr int recalled = 5;

    [[nodiscard]] double density_if_unseen(Seat seat, double bearing, int players) const;

    std::array<std::array<float, recalled>, limits::most_players> bearings_{};
    std::array<int, limits::most_players> counts_{};
    std::array<bool, limits::most_players> armless_{};
};

}  // namespace molus
