#include "vision/observing/knock.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "calibration/constellation.h"

namespace molus {
namespace {

constexpr float in_place = 0.45F;        // Stone radii.
constexpr std::size_t fixed_points = 3;  // So many stones in place show that the camera is too.
constexpr std::size_t fewest_stars = 6;  // Fewer that a hand came to may have been pushed, which the tracker judges.

/// A knock turns a bold print into covers of its own making. Stones show through those.
bool counts(const Spot& spot, const View& view, std::span<const Stone> stones) {
    const auto is_covered = [&](Pixel pixel) { return view.occlusion.cover()(view.scale.index_of(pixel)) != 0; };
    const auto shows_through = [&](const Stone& stone) {
        return stone.confidence > plain_stone && is_covered(stone.centre) &&
               cv::norm(stone.centre - spot.centre) < in_the_open * spot.radius;
    };
    return spot.is_sure() && (!is_covered(spot.centre) || std::ranges::any_of(stones, shows_through));
}

bool is_in_place(const Spot& spot, std::span<const Stone> stones) {
    return std::ranges::any_of(
        stones, [&](const Stone& stone) { return cv::norm(stone.centre - spot.centre) < in_place * spot.radius; });
}

cv::Matx33d as_matrix(const Displacement& d) {
    const TablePoint x = d.turn + d.skew;
    const TablePoint y = TablePoint(0, 1) * (d.turn - d.skew);
    return {x.real(), y.real(), d.shift.real(), x.imag(), y.imag(), d.shift.imag(), 0, 0, 1};
}

/// What takes a pixel's place in one plane to the same pixel's place in another, near a point.
Displacement between_planes(const Plane& from, const Plane& to, TablePoint near) {
    const auto carry = [&](TablePoint point) { return to.to_table(from.to_pixel(point)); };
    const TablePoint across = (carry(near + 2.0) - carry(near - 2.0)) / 4.0;
    const TablePoint down = (carry(near + TablePoint(0, 2)) - carry(near - TablePoint(0, 2))) / 4.0;
    Displacement displacement{{}, (across - TablePoint(0, 1) * down) / 2.0, (across + TablePoint(0, 1) * down) / 2.0};
    displacement.shift = carry(near) - displacement(near);
    return displacement;
}

}  // namespace

double share_lost(const SpotMap& spots, const View& view, cv::Rect2f area, std::span<const Stone> stones) {
    double known = 1e-6;
    double lost = 0;
    for (const SpotMap::Entry& entry : spots.entries()) {
        if (area.contains(entry.spot.centre) && counts(entry.spot, view, stones)) {
            known += 1;
            lost += is_in_place(entry.spot, stones) ? 0 : 1;
        }
    }
    return lost / known;
}

std::optional<cv::Matx33d> find_knock(const SpotMap& spots, const View& view, std::span<const Stone> stones,
                                      const CameraPose& before, const CameraPose& now) {
    const bool resized = before.thumbnail.empty();
    std::vector<Star> known;
    std::size_t fixed = 0;
    bool handled = true;
    for (const SpotMap::Entry& entry : spots.entries()) {
        const Spot& spot = entry.spot;
        if (resized ? spot.is_sure() : counts(spot, view, stones)) {
            known.push_back({before.plane.to_table(spot.centre), likeliest(spot.odds)});
            const bool same = novelty(entry.patch, {view.frame.picture, spot.centre, spot.radius}) < same_look;
            fixed += !resized && same && is_in_place(spot, stones) ? 1 : 0;
            handled = handled && view.occlusion.last_touched(view.scale.index_of(spot.centre)) > entry.seen;
        }
    }
    if (known.empty() || fixed >= std::max(fixed_points, known.size() / 5) ||
        (!resized && known.size() < fewest_stars && (handled || fixed > 0))) {
        return std::nullopt;
    }
    std::vector<Star> seen;
    for (const Stone& stone : sure_stones(stones)) {
        seen.push_back({now.plane.to_table(stone.centre), likeliest(spots.palette().odds(stone))});
    }
    const auto in_pixels = [&](const Displacement& displacement) {
        return now.plane.table_to_pixels() * as_matrix(displacement) * before.plane.table_to_pixels().inv();
    };
    const cv::Matx33d shrink = cv::Matx33d::diag({view.scale.factor(), view.scale.factor(), 1});
    const auto pattern = [&](const Displacement& displacement) {
        return resized ? 0
                       : pattern_fit(before.thumbnail, now.thumbnail, shrink * in_pixels(displacement) * shrink.inv());
    };
    const auto found = find_displacement(known, seen, between_planes(before.plane, now.plane, known[0].point), pattern);
    return found ? std::optional(in_pixels(*found)) : std::nullopt;
}

}  // namespace molus
