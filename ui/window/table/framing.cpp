#include "ui/window/table/framing.h"

#include <cmath>

namespace molus {
namespace {

/// Round the sure stones, with this many radii to spare beside those of the figure and those of the pool.
cv::Rect2f area_of_stones(const Reading& reading, float by_figure, float by_pool) {
    cv::Rect2f area;
    for (const ReadStone& read : reading.stones) {
        if (read.cell || read.stone.is_sure()) {
            const float spare = read.stone.radius * (read.cell ? by_figure : by_pool);
            area |= cv::Rect2f(read.stone.centre - Pixel(spare, spare), cv::Size2f(2 * spare, 2 * spare));
        }
    }
    return area;
}

/// Where a span of this length starts so that it is nearest to `wanted`, yet leaves no needless gap in the box.
float start_within(float wanted, float length, float box_start, float box_length) {
    const float spare = box_length - length;
    return spare >= 0 ? box_start + spare / 2 : std::clamp(wanted, box_start + spare, box_start);
}

}  // namespace

cv::Rect2f Framing::follow(const Reading& reading) {
    const cv::Rect2f needed = area_of_stones(reading, 4, 1);
    const cv::Rect2f roomy = area_of_stones(reading, 9, 2);
    const bool cuts_stones = (needed & shown_).area() < needed.area() * 0.999F;
    if (!needed.empty() && (cuts_stones || shown_.area() > 2 * roomy.area())) {
        shown_ = roomy;
    }
    return shown_;
}

Box room_to_zoom(cv::Size picture, cv::Rect2f part, Box box, int quarter_turns) {
    constexpr float most_zoom = 2.2F;
    if (part.empty()) {
        return box;
    }
    const Placement whole(picture, box, quarter_turns);
    const ImVec2 a = whole.point_of(part.tl());
    const ImVec2 b = whole.point_of(part.br());
    const float zoom =
        std::clamp(std::min(box.width / std::abs(b.x - a.x), box.height / std::abs(b.y - a.y)), 1.F, most_zoom);
    const Box fitted = whole.box();
    const float width = fitted.width * zoom;
    const float height = fitted.height * zoom;
    return {start_within(box.centre().x - ((a.x + b.x) / 2 - fitted.x) * zoom, width, box.x, box.width),
            start_within(box.centre().y - ((a.y + b.y) / 2 - fitted.y) * zoom, height, box.y, box.height), width,
            height};
}

}  // namespace molus
