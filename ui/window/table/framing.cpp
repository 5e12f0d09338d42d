#include "ui/window/table/framing.h"

#include <cmath>
#include <utility>

namespace molus {
namespace {

/// A square that reaches `spare` cells each way from the cell's centre.
cv::Rect2f area_round(const Grid& grid, Cell cell, double spare) {
    const Pixel centre = grid.pixel_of(cell);
    const double pitch = std::max(cv::norm(grid.pixel_of(cell + Cell{1, 0}) - centre),
                                  cv::norm(grid.pixel_of(cell + Cell{0, 1}) - centre));
    const auto reach = static_cast<float>(pitch * spare);
    return {centre - Pixel(reach, reach), cv::Size2f(2 * reach, 2 * reach)};
}

/// The start nearest to `wanted` at which a span of this length covers the box. A shorter span is centred.
float start_within(float wanted, float length, float box_start, float box_length) {
    const float spare = box_length - length;
    return spare >= 0 ? box_start + spare / 2 : std::clamp(wanted, box_start + spare, box_start);
}

}  // namespace

cv::Rect2f Framing::follow(const std::optional<Grid>& grid, const Figure& figure, std::span<const Cell> marked,
                           bool close_up) {
    if (!grid) {
        return shown_;
    }
    const auto area_with = [&](double slack) {
        cv::Rect2f area;
        for (const auto& [cell, colour] : figure) {
            area |= area_round(*grid, cell, (close_up ? 0.55 : 1.2) + slack);
        }
        for (const Cell cell : marked) {
            area |= area_round(*grid, cell, close_up ? 1.1 + slack : 0.9);
        }
        return area;
    };
    const cv::Rect2f needed = area_with(0);
    const cv::Rect2f roomy = area_with(close_up ? 0.2 : figure.size() > 1 ? 0.7 : 1.3);
    const bool cuts_stones = (needed & shown_).area() < needed.area() * 0.999F;
    if (std::exchange(close_up_, close_up) != close_up || cuts_stones || shown_.area() > 2 * roomy.area()) {
        shown_ = roomy;
    }
    return shown_;
}

cv::Rect2f Glide::towards(cv::Rect2f part, Motion& motion) {
    constexpr Motion::Seconds length{0.6};
    if (part != to_) {
        from_ = now_;
        to_ = part;
        start_ = motion.now();
    }
    const float share = from_.empty() ? 1 : eased(motion.progress(start_, length));
    now_ = {from_.tl() + (to_.tl() - from_.tl()) * share, from_.br() + (to_.br() - from_.br()) * share};
    return now_;
}

Box room_to_zoom(cv::Size picture, cv::Rect2f part, Box box, float margin, int quarter_turns) {
    constexpr float most_zoom = 5;
    if (part.empty()) {
        return box;
    }
    const Placement whole(picture, box, quarter_turns);
    const ImVec2 a = whole.point_of(part.tl());
    const ImVec2 b = whole.point_of(part.br());
    const float zoom = std::clamp(
        std::min((box.width - 2 * margin) / std::abs(b.x - a.x), box.height / std::abs(b.y - a.y)), 1.F, most_zoom);
    const Box fitted = whole.box();
    const float width = fitted.width * zoom;
    const float height = fitted.height * zoom;
    return {start_within(box.centre().x - ((a.x + b.x) / 2 - fitted.x) * zoom, width, box.x, box.width),
            start_within(box.centre().y - ((a.y + b.y) / 2 - fitted.y) * zoom, height, box.y, box.height), width,
            height};
}

}  // namespace molus
