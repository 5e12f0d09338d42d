#include "calibration/lattice.h"

#include <algorithm>
#include <numbers>
#include <opencv2/core.hpp>

namespace molus {
namespace {

// Standard deviations along one axis, in stone diameters.
constexpr double free_spread = 3.0;   // Origin, pitch and direction are the players' choice.
constexpr double skew_spread = 0.09;  // For each cell of distance: an error in the plane, or rows wider than columns.
constexpr double bend_spread = 0.12;
constexpr double bend_reach = 2.0;    // Cells over which a bend is shared.
constexpr double hand_spread = 0.11;  // Of one stone, placed by eye. Less makes the lattice follow each slip.

TablePoint as_point(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

/// Cells are counted from the first pin.
std::complex<double> covariance(Cell first, Cell second) {
    const TablePoint a = as_point(first);
    const TablePoint b = as_point(second);
    return free_spread * free_spread * (1.0 + a * std::conj(b)) + skew_spread * skew_spread * std::conj(a) * b +
           bend_spread * bend_spread * std::exp(-std::norm(a - b) / (2 * bend_reach * bend_reach));
}

double variance_left(Cell cell, std::span<const std::complex<double>> whitened) {
    double variance = covariance(cell, cell).real() + hand_spread * hand_spread;
    for (const auto& value : whitened) {
        variance -= std::norm(value);
    }
    return variance;
}

}  // namespace

Cell side_towards(TablePoint direction) {
    const auto quarters = std::lround(std::arg(direction) / (std::numbers::pi / 2));
    return sides.at((quarters + 4) % 4);
}

Lattice::Column Lattice::whitened(Cell cell) const {
    Column solved(cells_.size());
    for (std::size_t row = 0; row < cells_.size(); ++row) {
        std::complex<double> rest = covariance(cells_[row] - cells_[0], cell - cells_[0]);
        for (std::size_t column = 0; column < row; ++column) {
            rest -= cholesky_[row][column] * solved[column];
        }
        solved[row] = rest / cholesky_[row][row].real();
    }
    return solved;
}

void Lattice::pin(Cell cell, TablePoint point) {
    Column row = whitened(cell);
    cells_.push_back(cell);
    points_.push_back(point);
    const double diagonal = std::sqrt(variance_left(cell - cells_[0], row));
    TablePoint residual = point - points_[0];
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i] = std::conj(row[i]);
        residual -= row[i] * whitened_points_[i];
    }
    row.emplace_back(diagonal);
    cholesky_.push_back(std::move(row));
    whitened_points_.push_back(residual / diagonal);
}

Expectation Lattice::expect(Cell cell) const {
    if (size() == 1) {
        return {points_[0] + usual_pitch * as_point(cell - cells_[0]), usual_pitch};
    }
    const Column solved = whitened(cell);
    TablePoint point = points_[0];
    for (std::size_t i = 0; i < solved.size(); ++i) {
        point += std::conj(solved[i]) * whitened_points_[i];
    }
    return {point, std::sqrt(variance_left(cell - cells_[0], solved))};
}

TablePoint Lattice::step() const {
    if (size() < 2) {
        return usual_pitch;
    }
    TablePoint middle;
    for (const Cell cell : cells_) {
        middle += as_point(cell) / static_cast<double>(size());
    }
    TablePoint moment;
    double extent = 0;
    for (std::size_t i = 0; i < size(); ++i) {
        moment += points_[i] * std::conj(as_point(cells_[i]) - middle);
        extent += std::norm(as_point(cells_[i]) - middle);
    }
    return moment / extent;
}

Cell Lattice::nearest_cell(TablePoint point) const {
    const TablePoint along = step();
    Cell cell = cells_[0];
    for (int round = 0; round < 3; ++round) {
        const TablePoint off = (point - expect(cell).point) / along;
        constexpr double horizon = 1000;
        const Cell leap{cvRound(std::clamp(off.real(), -horizon, horizon)),
                        cvRound(std::clamp(off.imag(), -horizon, horizon))};
        if (leap == Cell{}) {
            break;
        }
        cell = cell + leap;
    }
    return cell;
}

Grid Lattice::grid(const Plane& plane) const {
    cv::Matx33d normal;
    cv::Matx32d moment;
    for (const Cell pinned : cells_) {
        for (const Cell side : sides) {
            const Cell cell = pinned + side;
            const TablePoint point = expect(cell).point;
            const cv::Matx31d from(cell.x, cell.y, 1);
            normal += from * from.t();
            moment += from * cv::Matx12d(point.real(), point.imag());
        }
    }
    const cv::Matx32d fit = normal.inv() * moment;
    return {plane.table_to_pixels() *
            cv::Matx33d(fit(0, 0), fit(1, 0), fit(2, 0), fit(0, 1), fit(1, 1), fit(2, 1), 0, 0, 1)};
}

}  // namespace molus
