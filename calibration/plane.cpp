#include "calibration/plane.h"

#include <algorithm>
#include <numbers>
#include <opencv2/core.hpp>
#include <vector>

namespace molus {
namespace {

/// The slope along x and y, ln(focal length / the usual one), ln(radius).
using PlaneGuess = cv::Vec4d;

constexpr double usual_focal_length = 0.9;  // Of the picture's longer side: a view 58 degrees wide.

// Standard deviations. The first two say how odd a camera may be, and the others how far the detector is believed.
constexpr double focal_spread = 0.25;   // Of the logarithm.
constexpr double slope_spread = 0.8;    // Of the tilt's tangent.
constexpr double radius_spread = 0.06;  // Of the logarithm.
constexpr double squash_spread = 0.06;

Plane plane_of(const PlaneGuess& guess, cv::Size picture) {
    const double focal = usual_focal_length * std::max(picture.width, picture.height) * std::exp(guess[2]);
    return {picture, {guess[0], guess[1]}, focal, std::exp(guess[3])};
}

/// The residual whose square is the Cauchy loss, so that one outlier can't tilt the plane.
double cauchy_residual(double error) {
    return std::copysign(std::sqrt(4 * std::log1p(error * error / 4)), error);
}

cv::Mat1d plane_errors(const PlaneGuess& guess, std::span<const Stone> stones, cv::Size picture) {
    const Plane plane = plane_of(guess, picture);
    std::vector<double> errors{guess[0] / slope_spread, guess[1] / slope_spread, guess[2] / focal_spread};
    for (const Stone& stone : stones) {
        const Stone expected = plane.outline_at(stone.centre);
        errors.push_back(cauchy_residual(std::log(stone.radius / expected.radius) / radius_spread));
        errors.push_back(cauchy_residual((stone.squash.along_x - expected.squash.along_x) / squash_spread));
        errors.push_back(
            cauchy_residual((stone.squash.along_diagonal - expected.squash.along_diagonal) / squash_spread));
    }
    return cv::Mat1d(static_cast<int>(errors.size()), 1, errors.data()).clone();
}

/// Levenberg-Marquardt. Returns the remaining cost.
double refine_plane(PlaneGuess& guess, std::span<const Stone> stones, cv::Size picture) {
    constexpr double delta = 1e-3;
    cv::Mat1d errors = plane_errors(guess, stones, picture);
    double damping = 1;
    for (int round = 0; round < 12; ++round) {
        cv::Mat1d jacobian(errors.rows, PlaneGuess::channels);
        for (int i = 0; i < PlaneGuess::channels; ++i) {
            PlaneGuess stepped = guess;
            stepped[i] += delta;
            jacobian.col(i) = (plane_errors(stepped, stones, picture) - errors) / delta;
        }
        const cv::Matx44d normal = cv::Mat(jacobian.t() * jacobian);
        const PlaneGuess gradient = cv::Mat(jacobian.t() * errors);
        const PlaneGuess tried = guess - (normal + damping * cv::Matx44d::eye()).solve(gradient, cv::DECOMP_CHOLESKY);
        const cv::Mat1d tried_errors = plane_errors(tried, stones, picture);
        if (tried_errors.dot(tried_errors) < errors.dot(errors)) {
            guess = tried;
            errors = tried_errors;
            damping /= 2;
        } else {
            damping *= 20;
        }
    }
    return errors.dot(errors);
}

}  // namespace

Plane::Plane(cv::Size picture, cv::Vec2d slope, double focal_length, double radius) {
    const cv::Vec3d n = cv::normalize(cv::Vec3d(slope[0], slope[1], 1));
    const double k = 1 / (1 + n[2]);
    // The least rotation that takes the table's normal to the camera's axis, so that the table is not spun.
    const cv::Matx33d upright(1 - n[0] * n[0] * k, -n[0] * n[1] * k, -n[0],  //
                              -n[0] * n[1] * k, 1 - n[1] * n[1] * k, -n[1],  //
                              n[0], n[1], n[2]);
    const cv::Matx33d rays(1, 0, -picture.width / 2.0, 0, 1, -picture.height / 2.0, 0, 0, focal_length);
    const double height = focal_length * n[2] / (2 * radius);
    *this = {(cv::Matx33d::diag({height, height, 1}) * upright * rays).inv(), std::acos(n[2]) * 180 / std::numbers::pi};
}

Plane::Plane(const cv::Matx33d& table_to_pixels, double tilt_degrees)
    : to_table_(table_to_pixels.inv()), to_pixels_(table_to_pixels), tilt_degrees_(tilt_degrees) {}

TablePoint Plane::to_table(Pixel pixel) const {
    const cv::Vec3d point = to_table_ * cv::Vec3d(pixel.x, pixel.y, 1);
    const double depth = std::max(point[2], 1e-3);  // Beyond the horizon is merely very far.
    return {point[0] / depth, point[1] / depth};
}

Pixel Plane::to_pixel(TablePoint point) const {
    const cv::Vec3d pixel = to_pixels_ * cv::Vec3d(point.real(), point.imag(), 1);
    return {static_cast<float>(pixel[0] / pixel[2]), static_cast<float>(pixel[1] / pixel[2])};
}

Stone Plane::outline_at(Pixel pixel) const {
    const TablePoint here = to_table(pixel);
    const TablePoint across = to_table(pixel + Pixel(1, 0)) - here;
    const TablePoint down = to_table(pixel + Pixel(0, 1)) - here;
    // A step z in the picture is a z + b conj(z) on the table: shortest, |a| - |b|, along the stone's long axis.
    const TablePoint a = (across - TablePoint(0, 1) * down) / 2.0;
    const TablePoint b = (across + TablePoint(0, 1) * down) / 2.0;
    const double least = std::max(std::abs(a) - std::abs(b), 1e-6);
    const TablePoint squash =
        std::polar(std::log(std::max((std::abs(a) + std::abs(b)) / least, 1.0)), std::arg(-b / a));
    return {.centre = pixel,
            .radius = static_cast<float>(0.5 / least),
            .squash = {static_cast<float>(squash.real()), static_cast<float>(squash.imag())}};
}

Plane fit_plane(std::span<const Stone> stones, cv::Size picture) {
    if (stones.empty()) {
        return {};
    }
    const std::vector<Stone> sure = sure_stones(stones);
    if (!sure.empty()) {
        stones = sure;
    }
    std::complex<double> squash;
    double log_radius = 0;
    for (const Stone& stone : stones) {
        squash += std::complex<double>(stone.squash.along_x, stone.squash.along_diagonal);
        log_radius += std::log(stone.radius);
    }
    const auto count = static_cast<double>(stones.size());
    const double steepness = std::max(0.1, std::sqrt(std::exp(2 * std::abs(squash) / count) - 1));
    const std::complex<double> slope = std::polar(steepness, std::arg(-squash) / 2);

    // The squash gives the slope's line but not its sense. In a tie, the bottom of the picture is the near side.
    PlaneGuess best(0, 0, 0, log_radius / count);
    double least = std::numeric_limits<double>::infinity();
    for (const double sense : {1.0, -1.0}) {
        PlaneGuess guess(sense * slope.real(), sense * slope.imag(), 0, log_radius / count);
        const double cost = refine_plane(guess, stones, picture) - 0.5 * guess[1];
        if (cost < least) {
            least = cost;
            best = guess;
        }
    }
    return plane_of(best, picture);
}

}  // namespace molus
