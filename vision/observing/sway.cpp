#include "vision/observing/sway.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

constexpr int widest_sway = 3;
constexpr double least_sway = 0.08;  // Pixels. Less is not worth moving the picture for.

constexpr double relief_gain = 2000;  // Strong edges are clipped, so that a hand's don't outweigh the table's.
constexpr double least_relief = 6;    // As a root mean square. A picture with less shows nothing to go by.

// Of the correlation.
constexpr double good_match = 0.8;
constexpr double no_match = 0.3;
constexpr double far_shift_cost = 0.01;  // For each pixel, since stripes match themselves all along.

/// The texture without its noise, and without what a flickering lamp adds to whole rows.
cv::Mat relief_of(const Levels& levels) {
    cv::Mat1f soft;
    cv::blur(levels.texture, soft, {3, 3});
    cv::Mat relief(soft.size(), CV_8S);
    for (int y = 0; y < soft.rows; ++y) {
        const double band = std::accumulate(soft[y], soft[y] + soft.cols, 0.F) / soft.cols;
        soft.row(y).convertTo(relief.row(y), CV_8S, relief_gain, -band * relief_gain);
    }
    return relief;
}

}  // namespace

std::optional<cv::Point2f> sway_between(const Levels& earlier, const Levels& later, const cv::Mat1b& usable,
                                        cv::Point2f before) {
    const cv::Point margin(widest_sway + 1, widest_sway + 1);
    const cv::Rect inner(margin, cv::Point(usable.size()) - margin);
    const cv::Mat then = relief_of(earlier).setTo(0, ~usable)(inner);
    const cv::Mat now = relief_of(later).setTo(0, ~usable);
    const double energy = cv::norm(then) * cv::norm(now(inner));
    if (energy <= least_relief * least_relief * inner.area()) {
        return before;
    }
    const auto match = [&](cv::Point shift) { return then.dot(now(inner + shift)) / energy; };
    cv::Point best(before);
    double most = match(best);
    const int reach = most < good_match ? 2 * widest_sway : 1;
    const cv::Rect shifts = cv::Rect(best - cv::Point(reach, reach), best + cv::Point(reach + 1, reach + 1)) &
                            cv::Rect(cv::Point(1, 1) - margin, margin);
    for (int index = 0; index < shifts.area(); ++index) {
        const cv::Point shift = shifts.tl() + cv::Point(index % shifts.width, index / shifts.width);
        if (const double value = match(shift); value - most > far_shift_cost * (cv::norm(shift) - cv::norm(best))) {
            most = value;
            best = shift;
        }
    }
    if (most < no_match) {
        return std::nullopt;
    }
    // The top of a paraboloid through the nine matches about the best.
    const auto at = [&](int x, int y) { return match(best + cv::Point(x, y)); };
    const double twist = (at(1, -1) + at(-1, 1) - at(1, 1) - at(-1, -1)) / 4;
    const cv::Matx22d bend(2 * most - at(1, 0) - at(-1, 0), twist, twist, 2 * most - at(0, 1) - at(0, -1));
    const cv::Vec2d slope((at(1, 0) - at(-1, 0)) / 2, (at(0, 1) - at(0, -1)) / 2);
    const cv::Point2d fraction((bend + cv::Matx22d::eye() * far_shift_cost).solve(slope, cv::DECOMP_LU));
    const cv::Point2f sway = cv::Point2d(best) + fraction / std::max(1.0, cv::norm(fraction) / 0.75);
    if (cv::norm(sway) < least_sway) {
        return cv::Point2f();
    }
    return cv::norm(sway - before) < least_sway || cv::norm(sway) > widest_sway ? before : sway;
}

}  // namespace molus
