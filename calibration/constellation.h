#pragma once

#include <functional>
#include <span>

#include "calibration/plane.h"
#include "engine/figure.h"

namespace molus {

struct Star {
    TablePoint point;
    Colour colour{};
    double weight = 1;
};

/// A shift, a turn and a little skew. It never mirrors.
struct Displacement {
    TablePoint shift;
    std::complex<double> turn = 1;
    std::complex<double> skew;

    [[nodiscard]] TablePoint operator()(TablePoint point) const {
        return shift + turn * point + skew * std::conj(point);
    }
};

/// How well the table's own pattern agrees with a displacement, from 0 to 1.
using PatternFit = std::function<double(const Displacement&)>;

/// How the stones moved together, if that explains them clearly better than `assumed` does. One stone moved or two
/// swapped are never enough, so a move at the table is not mistaken for a knock.
[[nodiscard]] std::optional<Displacement> find_displacement(std::span<const Star> before, std::span<const Star> now,
                                                            const Displacement& assumed,
                                                            const PatternFit& pattern = {});

}  // namespace molus
