#pragma once

#include <vector>

#include "calibration/grid.h"
#include "calibration/plane.h"

namespace molus {

/// In stone diameters, from centre to centre.
inline constexpr double usual_pitch = 1.3;
/// Stones touch at 1. The rest allows for error in the plane.
inline constexpr double narrowest_pitch = 0.7;
/// The rules let stones lie this far apart.
inline constexpr double widest_pitch = 2.5;

/// The one of a cell's four sides that is nearest to this direction on the table.
[[nodiscard]] Cell side_towards(TablePoint direction);

/// Where a cell's stone would lie.
struct Expectation {
    TablePoint point;
    double spread = 0;  ///< The standard deviation along either axis, in stone diameters.
};

/// The grid that stones placed by eye imply: a square lattice, a little askew, that bends from place to place.
/// It is a Gaussian process over cells, so near stones count most and far predictions have a wider spread.
class Lattice {
public:
    void pin(Cell cell, TablePoint point);

    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    /// Needs a pin. With only one, the lattice is upright and of the usual pitch.
    [[nodiscard]] Expectation expect(Cell cell) const;
    /// From a cell to the next along x.
    [[nodiscard]] TablePoint step() const;
    [[nodiscard]] double pitch() const { return std::abs(step()); }
    [[nodiscard]] Cell nearest_cell(TablePoint point) const;
    /// The straight grid that fits best, for drawing.
    [[nodiscard]] Grid grid(const Plane& plane) const;

private:
    using Column = std::vector<std::complex<double>>;

    /// Solves L v = k, where k is the covariance of each pinned cell with this one.
    [[nodiscard]] Column whitened(Cell cell) const;

    std::vector<Cell> cells_;
    std::vector<TablePoint> points_;
    std::vector<Column> cholesky_;  ///< L, the rows of its lower triangle.
    Column whitened_points_;        ///< Solves L v = points - the first point.
};

}  // namespace molus
