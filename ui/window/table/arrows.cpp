#include "ui/window/table/arrows.h"

#include <cmath>
#include <opencv2/core/types.hpp>

namespace molus {
namespace {

using Point = cv::Point2f;

/// What an arrow leaves from, or points at.
struct Disc {
    Point centre;
    float radius = 0;
};

/// A cubic Bézier curve.
struct Bezier {
    std::array<Point, 4> points;

    [[nodiscard]] ImVec2 at(float share) const {
        const float rest = 1 - share;
        const Point point = points[0] * (rest * rest * rest) + points[1] * (3 * rest * rest * share) +
                            points[2] * (3 * rest * share * share) + points[3] * (share * share * share);
        return {point.x, point.y};
    }
};

/// From rim to rim, bent to its own left, so that the two arrows of a swap pass on either side of the pair.
Bezier curve_between(Disc from, Disc to) {
    const float length = std::max(1.F, static_cast<float>(cv::norm(to.centre - from.centre)));
    const Point ahead = (to.centre - from.centre) / length;
    const Point left(ahead.y, -ahead.x);
    const float radii = from.radius + to.radius;
    const float angle = std::clamp(1.5F * radii / length, 0.45F, 1.5F);
    const Point leaving = ahead * std::cos(angle) + left * std::sin(angle);
    const Point arriving = left * std::sin(angle) - ahead * std::cos(angle);
    const float pull = std::max((length - radii) * 0.35F, std::min(from.radius, to.radius) * 1.3F);
    return {{from.centre + leaving * from.radius, from.centre + leaving * (from.radius + pull),
             to.centre + arriving * (to.radius + pull), to.centre + arriving * to.radius}};
}

void paint_curved_arrow(const Bezier& curve, Ink ink, float thickness) {
    constexpr int pieces = 32;
    const ImVec2 tip = curve.at(1);
    const auto from_tip = [&](ImVec2 point) { return std::hypot(point.x - tip.x, point.y - tip.y); };
    int last = pieces;
    while (last > pieces / 2 && from_tip(curve.at(static_cast<float>(last) / pieces)) < thickness * 2.2F) {
        --last;
    }
    const ImVec2 neck = curve.at(static_cast<float>(last) / pieces);
    const ImVec2 wing{(neck.y - tip.y) * 0.65F, (tip.x - neck.x) * 0.65F};
    const ImVec2 one{neck.x + wing.x, neck.y + wing.y};
    const ImVec2 other{neck.x - wing.x, neck.y - wing.y};
    for (const auto& [line_ink, edge] : {std::pair{theme::dark_text, 6.F}, std::pair{ink, 0.F}}) {
        for (int piece = 0; piece <= last; ++piece) {
            canvas().PathLineTo(curve.at(static_cast<float>(piece) / pieces));
        }
        canvas().PathStroke(line_ink, 0, thickness + edge);
        canvas().AddTriangle(tip, one, other, line_ink, edge + 1);
        canvas().AddTriangleFilled(tip, one, other, line_ink);
    }
}

}  // namespace

void paint_dish(ImVec2 centre, const std::array<Colour, 4>& colours) {
    canvas().AddCircleFilled(centre, dish_radius(), theme::dark_text);
    canvas().AddCircleFilled(centre, dish_radius() - 3, theme::paper);
    canvas().AddCircleFilled(centre, dish_radius() * 0.85F, blend(theme::paper, theme::dark_text, 0.16F));
    const std::array<ImVec2, 8> heap{
        {{-8, -34}, {33, 12}, {-33, 14}, {4, 35}, {25, -22}, {-28, -14}, {7, -5}, {-8, 12}}};
    const float scale = dish_radius() / 66;
    for (std::size_t index = 0; index < heap.size(); ++index) {
        paint_gem({centre.x + heap[index].x * scale, centre.y + heap[index].y * scale}, 17 * scale, colours[index % 4]);
    }
}

void mark_arrows(const TableMap& map, std::span<const RemedyArrow> arrows, ImVec2 dish, Ink ink, float travelled) {
    const auto disc_at = [&](std::optional<Cell> cell) {
        const ImVec2 centre = cell ? map.centre_of(*cell) : dish;
        return Disc{{centre.x, centre.y}, cell ? map.reach_at(*cell) + 3 : dish_radius()};
    };
    for (const RemedyArrow& arrow : arrows) {
        const bool is_free = std::ranges::count(arrows, arrow.to, &RemedyArrow::from) == 0;
        if (arrow.to && is_free) {
            const ScopedOpacity ghost(0.55F);
            paint_gem(map.centre_of(*arrow.to), map.reach_at(*arrow.to) * 0.6F, arrow.colour);
        }
        for (const std::optional<Cell> end : {arrow.from, arrow.to}) {
            if (end) {
                paint_ring(map.centre_of(*end), map.reach_at(*end), theme::dark_text, 10);
                canvas().AddCircle(map.centre_of(*end), map.reach_at(*end), ink, 0, 7);
            }
        }
    }
    const float thinning = arrows.size() > 2 ? 0.7F : 1;
    for (const RemedyArrow& arrow : arrows) {
        const float reach = map.reach_at(arrow.from.value_or(arrow.to.value_or(Cell{})));
        const Bezier curve = curve_between(disc_at(arrow.from), disc_at(arrow.to));
        paint_curved_arrow(curve, ink, std::clamp(reach * 0.26F, 7.F, 14.F) * thinning);
        // It stays between the ends, clear of the real stones.
        const ImVec2 stone = curve.at(0.15F + 0.6F * travelled);
        const float radius = std::clamp(reach * 0.4F, 13.F, 24.F) * thinning;
        canvas().AddCircleFilled(stone, radius + 3, theme::white);
        paint_gem(stone, radius, arrow.colour);
    }
}

}  // namespace molus
