#include "vision/naming/vouched_spots.h"

#include <algorithm>

#include "vision/lookout/thumbnail.h"

namespace molus {

bool VouchedSpots::Spot::is_about(const Stone& other) const {
    return cv::norm(other.centre - stone.centre) < stone.radius;
}

bool VouchedSpots::Spot::looks_the_same(const cv::Mat& picture) const {
    return (area & cv::Rect({}, picture.size())) == area &&
           same_patch(patch, picture(area), stone.centre - Pixel(area.tl()), stone.radius);
}

void VouchedSpots::add(const cv::Mat& picture, const Stone& stone, std::optional<Colour> colour) {
    std::erase_if(spots_, [&](const Spot& spot) { return spot.is_about(stone); });
    const Pixel corner(stone.radius + 2, stone.radius + 2);
    const cv::Rect area = cv::Rect(stone.centre - corner, stone.centre + corner) & cv::Rect({}, picture.size());
    if (!area.empty()) {
        spots_.push_back({area, picture(area).clone(), stone, colour});
    }
}

void VouchedSpots::apply(const cv::Mat& picture, std::vector<SeenStone>& stones) const {
    for (const Spot& spot : spots_) {
        const bool same = spot.looks_the_same(picture);
        // In another light the pixels differ, but the detector still makes the same mistake at the same spot.
        const auto is_same_mistake = [&](const SeenStone& seen) {
            return spot.stone.confidence > 0 &&
                   cv::norm(seen.stone.centre - spot.stone.centre) < spot.stone.radius / 5 &&
                   mismatch(shade_of(seen.stone.tint), shade_of(spot.stone.tint)) < 1;
        };
        if (!same && std::ranges::none_of(stones, is_same_mistake)) {
            continue;
        }
        std::erase_if(stones, [&](const SeenStone& seen) { return spot.is_about(seen.stone); });
        SeenStone told{spot.stone, {}, true};
        told.stone.confidence = spot.colour ? 1 : 0;
        for (int colour = 0; colour <= static_cast<int>(Colour::diamond); ++colour) {
            told.odds[static_cast<Colour>(colour)] = static_cast<Colour>(colour) == spot.colour ? 0 : -30;
        }
        stones.push_back(told);
    }
}

}  // namespace molus
