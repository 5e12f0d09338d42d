#include "vision/lookout/hints.h"

#include <algorithm>

#include "vision/lookout/thumbnail.h"

namespace molus {

bool Hints::Hint::is_about(const Stone& other) const {
    return cv::norm(other.centre - stone.centre) < stone.radius;
}

bool Hints::Hint::looks_the_same(const cv::Mat& picture) const {
    return (area & cv::Rect({}, picture.size())) == area &&
           same_patch(patch, picture(area), stone.centre - Pixel(area.tl()), stone.radius);
}

void Hints::add(const cv::Mat& picture, const Stone& stone, std::optional<Colour> colour) {
    std::erase_if(hints_, [&](const Hint& hint) { return hint.is_about(stone); });
    const Pixel corner(stone.radius + 2, stone.radius + 2);
    const cv::Rect area = cv::Rect(stone.centre - corner, stone.centre + corner) & cv::Rect({}, picture.size());
    if (!area.empty()) {
        hints_.push_back({area, picture(area).clone(), stone, colour});
    }
}

void Hints::apply(const cv::Mat& picture, std::vector<SeenStone>& stones) const {
    for (const Hint& hint : hints_) {
        const bool same = hint.looks_the_same(picture);
        // In another light the pixels differ, but the detector still makes the same mistake at the same spot.
        const auto is_same_mistake = [&](const SeenStone& seen) {
            return hint.stone.confidence > 0 &&
                   cv::norm(seen.stone.centre - hint.stone.centre) < hint.stone.radius / 5 &&
                   mismatch(shade_of(seen.stone.tint), shade_of(hint.stone.tint)) < 1;
        };
        if (!same && std::ranges::none_of(stones, is_same_mistake)) {
            continue;
        }
        std::erase_if(stones, [&](const SeenStone& seen) { return hint.is_about(seen.stone); });
        SeenStone told{hint.stone, {}, true};
        told.stone.confidence = hint.colour ? 1 : 0;
        for (int colour = 0; colour <= static_cast<int>(Colour::diamond); ++colour) {
            told.odds[static_cast<Colour>(colour)] = static_cast<Colour>(colour) == hint.colour ? 0 : -30;
        }
        stones.push_back(told);
    }
}

}  // namespace molus
