#include "ui/session/change.h"

#include <algorithm>
#include <opencv2/core.hpp>

namespace molus {

bool look_alike(const Reading& a, const Reading& b) {
    const auto is_in_b = [&](const ReadStone& stone) {
        return std::ranges::any_of(b.stones, [&](const ReadStone& other) {
            return stone.colour == other.colour && stone.cell == other.cell &&
                   cv::norm(stone.stone.centre - other.stone.centre) <= 0.1 * stone.stone.radius;
        });
    };
    return a.stones.size() == b.stones.size() && a.grid.has_value() == b.grid.has_value() &&
           a.confusable == b.confusable && std::ranges::all_of(a.stones, is_in_b);
}

bool look_alike(const RefereeStatus& a, const RefereeStatus& b) {
    return a.attention == b.attention && a.on_table == b.on_table && a.differences == b.differences &&
           a.foul == b.foul && a.question == b.question && a.lone_diamond == b.lone_diamond &&
           a.hindrance == b.hindrance && a.attribution == b.attribution && a.amendment == b.amendment &&
           a.held == b.held && a.answer_stands == b.answer_stands && a.may_be_mirrored == b.may_be_mirrored &&
           a.misnamed == b.misnamed && a.seats == b.seats && look_alike(a.reading, b.reading);
}

}  // namespace molus
