#include "vision/opening.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "calibration/lattice.h"
#include "vision/observing/observer.h"
#include "vision/scan.h"

namespace molus {
namespace {

constexpr float plain_diamond_in_one_picture = 0.9F;

cv::Rect2f middle_third(cv::Size2f picture) {
    return {{picture.width / 3, picture.height / 3}, picture / 3.F};
}

/// The stone that has been laid alone since the table was bare, and is unlike the four colours.
std::optional<Stone> laid_diamond(Observer observer, const cv::Mat& bare, const cv::Mat& picture) {
    observer.assume_bare(bare);
    const Observation seen = observer.observe({picture}, {});
    for (const SpotMap::Entry& entry : observer.spots().entries()) {
        const Spot& spot = entry.spot;
        const auto is_close = [&](const Spot& other) {
            return other.is_sure() && other.id != spot.id &&
                   seen.plane.distance(other.centre, spot.centre) < widest_pitch;
        };
        if (spot.is_sure() && spot.replaced > long_ago && likeliest(spot.log_probs) == Colour::diamond &&
            std::ranges::none_of(seen.spots, is_close)) {
            Stone stone = entry.stone;
            stone.centre = transform_point(spot.centre, observer.table().pose);
            stone.confidence = 1;
            return stone;
        }
    }
    return std::nullopt;
}

/// Makes this stone the whole figure.
void enter_diamond(const Stone& diamond, Reading& reading) {
    std::erase_if(reading.stones, [&](const ReadStone& read) {
        return read.colour == Colour::diamond || cv::norm(read.stone.centre - diamond.centre) < diamond.radius;
    });
    std::ranges::for_each(reading.stones, [](ReadStone& read) { read.cell.reset(); });
    reading.stones.push_back({diamond, Colour::diamond, diamond.confidence, Cell{}});
    reading.grid.reset();
}

}  // namespace

Opening::Look Opening::look(const cv::Mat& picture, std::span<const Colour> colours) {
    Look look{scan(detector_, picture, colours)};
    const auto laid = bare_.empty() ? std::nullopt : laid_diamond(Observer(colours, detector_), bare_, picture);
    if (laid) {
        enter_diamond(*laid, look.reading);
    }
    const std::vector<ReadStone>& stones = look.reading.stones;
    const auto diamond = std::ranges::find(stones, Colour::diamond, &ReadStone::colour);
    const bool is_alone = diamond != stones.end() && std::ranges::count_if(stones, [](const ReadStone& read) {
                                                         return read.cell.has_value();
                                                     }) == 1;
    look.lone_diamond = is_alone && diamond->confidence >= plain_diamond_in_one_picture;

    const cv::Rect2f middle = middle_third(picture.size());
    const bool is_empty =
        std::ranges::none_of(stones, [&](const ReadStone& read) { return middle.contains(read.stone.centre); });
    if (!laid && is_empty && look.reading.cover.at((middle.tl() + middle.br()) / 2) < 0.5F) {
        bare_ = picture;
    }

    const Advice next_step = look.lone_diamond ? Advice::all_is_well
                             : is_alone        ? Advice::lift_diamond
                             : is_empty        ? Advice::no_diamond
                                               : Advice::clear_middle;
    look.advice = advise(picture, look.reading, next_step, !bare_.empty());
    return look;
}

}  // namespace molus
