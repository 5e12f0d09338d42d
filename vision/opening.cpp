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

/// What has come onto the table since it was bare.
struct Arrivals {
    std::optional<Stone> diamond;  ///< It lies alone, and is unlike the four colours.
    bool stone_in_middle = false;  ///< However faint.
    bool arm_in_middle = false;
};

Arrivals arrivals_in(const cv::Mat& picture, const cv::Mat& bare, Observer observer) {
    // Enough for a look, a second look, learning the stones' size, and both looks again.
    constexpr Seconds frame_interval{0.25};
    constexpr Seconds longest{1.3};
    observer.assume_bare(bare);
    Observation seen;
    for (Seconds time{}; time < longest && !observer.is_idle(); time += frame_interval) {
        seen = observer.observe({picture, time}, {});
    }
    const auto in_frame = [&](Pixel pixel) { return transform_point(pixel, observer.table().pose); };
    const auto is_in_middle = [&](Pixel pixel) { return middle_third(picture.size()).contains(in_frame(pixel)); };
    Arrivals arrivals{.arm_in_middle = std::ranges::any_of(seen.arms, is_in_middle, &Arm::tip)};
    const std::vector<SpotMap::Entry>& entries = observer.spots().entries();
    for (const SpotMap::Entry& entry : entries) {
        const Spot& spot = entry.spot;
        if (spot.replaced == long_ago || spot.presence <= faint_presence) {
            continue;
        }
        arrivals.stone_in_middle = arrivals.stone_in_middle || is_in_middle(spot.centre);
        const auto is_close = [&](const Spot& other) {
            return other.counts_as_neighbour() && other.id != spot.id &&
                   observer.table().plane.distance(other.centre, spot.centre) < widest_pitch;
        };
        if (!arrivals.diamond && spot.is_sure() && likeliest(spot.log_probs) == Colour::diamond &&
            std::ranges::none_of(entries, is_close, &SpotMap::Entry::spot)) {
            arrivals.diamond = entry.stone;
            arrivals.diamond->centre = in_frame(spot.centre);
            arrivals.diamond->confidence = 1;
        }
    }
    return arrivals;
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
    const Arrivals arrivals = bare_.empty() ? Arrivals{} : arrivals_in(picture, bare_, Observer(colours, detector_));
    if (arrivals.diamond) {
        enter_diamond(*arrivals.diamond, look.reading);
    }
    const cv::Rect2f middle = middle_third(picture.size());
    const auto is_in_middle = [&](const ReadStone& read) { return middle.contains(read.stone.centre); };
    const std::vector<ReadStone>& stones = look.reading.stones;
    const auto diamond = std::ranges::find(stones, Colour::diamond, &ReadStone::colour);
    const bool is_alone = diamond != stones.end() && std::ranges::count_if(stones, [](const ReadStone& read) {
                                                         return read.cell.has_value();
                                                     }) == 1;
    // Away from the middle, what was not seen to arrive is as likely a part of the cloth's print.
    look.lone_diamond =
        arrivals.diamond || (is_alone && is_in_middle(*diamond) && diamond->confidence >= plain_diamond_in_one_picture);

    const bool is_empty = std::ranges::none_of(stones, is_in_middle);
    if (is_empty && !arrivals.diamond && !arrivals.stone_in_middle && !arrivals.arm_in_middle &&
        look.reading.cover.at((middle.tl() + middle.br()) / 2) < 0.5F) {
        bare_ = picture;
    }

    const Advice next_step = look.lone_diamond                       ? Advice::all_is_well
                             : is_empty && !arrivals.stone_in_middle ? Advice::lay_diamond
                             : is_empty || is_alone                  ? Advice::lift_diamond
                                                                     : Advice::clear_middle;
    look.advice = advise(picture, look.reading, next_step, !bare_.empty());
    return look;
}

}  // namespace molus
