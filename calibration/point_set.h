#pragma once

#include <optional>
#include <span>

#include "calibration/plane.h"
#include "engine/figure.h"

namespace molus {

struct ColouredPoint {
    TablePoint point;
    Colour colour{};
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

/// Point-set registration: how the stones moved together, if that explains them clearly better than no movement does.
/// One stone moved or two swapped are never enough, so a move is not mistaken for a push of the figure.
[[nodiscard]] std::optional<Displacement> find_displacement(std::span<const ColouredPoint> before,
                                                            std::span<const ColouredPoint> now);

}  // namespace molus
