#include "vision/lookout/lookout.h"

#include <algorithm>
#include <numbers>
#include <opencv2/imgproc.hpp>

#include "calibration/lattice.h"

namespace molus {
namespace {

// In stone diameters, from the figure's stones.
constexpr double watched_reach = 3.4;  // Two cells at a wide pitch, and the stone itself.
constexpr double looked_reach = 4.2;   // And some surroundings for the net.
constexpr double covering = 0.3;       // A hand this near a stone stops all looks.

constexpr double settled_share = 0.04;    // Of the picture, still moving.
constexpr std::size_t many_to_agree = 8;  // Stones: enough to settle their size and the plane.

// Shorter pauses notice things sooner, and cost more CPU.
constexpr Seconds stirring_pause{0.18};  // Between looks while something moves by the figure.
constexpr Seconds slow_pause{2.0};       // Between looks at an unchanged table, after the quick ones.
constexpr Seconds whole_pause{1.5};      // Between looks at changes far from the figure.
constexpr Seconds survey_pause{1.0};     // Between searches for a figure that is lost.

constexpr Seconds longest_upheaval{1.5};  // After this, a view that will not settle is taken as it is.

cv::Mat1b zone_about(std::span<const Pixel> figure, const ThumbnailScale& scale) {
    return figure.empty() ? cv::Mat1b(scale.size(), 255) : scale.discs_about(figure, watched_reach);
}

cv::Rect2f reach_about(Pixel spot, float stone_radius, double diameters) {
    const Pixel corner = Pixel(2, 2) * (stone_radius * diameters);
    return {spot - corner, spot + corner};
}

bool has_stone_within(const std::vector<Stone>& stones, Pixel place, double pixels) {
    return std::ranges::any_of(stones, [&](const Stone& stone) { return cv::norm(stone.centre - place) < pixels; });
}

/// A stone that comes or goes changes about a square diameter, and a clear one a fraction of that.
bool is_noticeable(const cv::Mat1b& mask, const ThumbnailScale& scale) {
    return cv::countNonZero(mask) > 0.12 * scale.diameter() * scale.diameter();
}

}  // namespace

float Lookout::varied(float radius) const {
    // A second look at the same pixels would repeat the first one's mistakes.
    constexpr std::array<float, quick_looks> scales{1.F, 1.1F, 0.9F, 1.05F, 0.95F, 1.15F, 0.85F};
    return radius * scales.at(calm_looks_ % scales.size());
}

float Lookout::radius_at(Pixel spot) const {
    return std::clamp(plane_.outline_at(spot).radius, radius_ / 2, radius_ * 2);
}

bool Lookout::has_overview_for(const Frame& frame) const {
    return overview_ && overview_->scale().picture_size() == frame.picture.size();
}

void Lookout::take_whole(const Frame& frame, Detection detection) {
    stones_ = std::move(detection.stones);
    whole_ = true;
    whole_looked_at_ = frame.time;
    last_whole_look_ = overview_->thumbnail();
}

std::optional<float> Lookout::radius_of_new_stone(const Frame& frame) {
    constexpr std::size_t most_tries = 3;
    if (!has_overview_for(frame)) {
        return std::nullopt;
    }
    std::vector<cv::Rect> areas = overview_->changed_areas();
    std::erase_if(areas, [&](const cv::Rect& area) {
        return 4 * area.width > frame.picture.cols || 3 * area.height > frame.picture.rows;
    });
    areas.resize(std::min(areas.size(), most_tries));
    for (const cv::Rect area : areas) {
        const int margin = std::max({area.width, area.height, 32}) * 2;
        const cv::Rect around =
            (area - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) & cv::Rect({}, frame.picture.size());
        for (const Stone& stone : sure_stones(detector_.survey(frame.picture(around)).stones)) {
            if (area.contains(stone.centre + Pixel(around.tl()))) {
                return stone.radius;
            }
        }
    }
    return std::nullopt;
}

void Lookout::survey(const Frame& frame) {
    Detection detection = detector_.survey(frame.picture);
    // A few dots printed on a card can outvote a lone diamond on the stones' size, but they were not put down just now.
    if (sure_stones(detection.stones).size() < many_to_agree) {
        if (const auto radius = radius_of_new_stone(frame);
            radius && std::abs(std::log(*radius / detection.radius)) > 0.25) {
            detection = detector_.look(frame.picture, {{}, frame.picture.size()}, *radius);
        }
    }
    radius_ = detection.radius > 0 ? detection.radius : radius_;
    const bool same_scale =
        has_overview_for(frame) && (radius_ == 0 || std::abs(std::log(radius_ / overview_->stone_radius())) < 0.3);
    if (!same_scale) {
        const cv::Mat earlier = overview_ ? overview_->agreed_picture() : cv::Mat();
        overview_.emplace(frame, radius_, detector_, earlier);
    }
    take_whole(frame, std::move(detection));
    if (!stones_.empty()) {
        plane_ = fit_plane(stones_, frame.picture.size());
    }
    surveyed_at_ = frame.time;
    must_survey_ = false;
}

void Lookout::look_at_whole(const Frame& frame) {
    take_whole(frame, detector_.look(frame.picture, {{}, frame.picture.size()}, varied(radius_)));
    // As the pool is hidden or runs out, a few stones would give a worse plane than the one already known.
    if (sure_stones(stones_).size() >= many_to_agree && !overview_->worker_in_view()) {
        plane_ = fit_plane(stones_, frame.picture.size());
    }
}

void Lookout::look_at_figure(const Frame& frame, std::span<const Pixel> figure) {
    cv::Rect2f looked;
    cv::Rect2f trusted;
    float radius = 0;
    for (const Pixel spot : figure) {
        const float here = radius_at(spot);
        looked |= reach_about(spot, here, looked_reach);
        trusted |= reach_about(spot, here, watched_reach);
        radius += here / static_cast<float>(figure.size());
    }
    const cv::Rect area = cv::Rect(looked) & cv::Rect({}, frame.picture.size());
    std::erase_if(stones_, [&](const Stone& stone) { return trusted.contains(stone.centre); });
    if (area.empty()) {
        return;
    }
    const std::vector<Stone> outside = stones_;
    for (const Stone& stone : detector_.look(frame.picture, area, varied(radius)).stones) {
        if (trusted.contains(stone.centre) && !has_stone_within(outside, stone.centre, 0.6 * radius)) {
            stones_.push_back(stone);
        }
    }
}

void Lookout::seek_diamond_beside(const Frame& frame, Pixel spot) {
    constexpr int directions = 12;
    Stone best;
    for (int direction = 0; direction < directions; ++direction) {
        const TablePoint step = std::polar(usual_pitch, 2 * std::numbers::pi * direction / directions);
        const Pixel place = plane_.to_pixel(plane_.to_table(spot) + step);
        if (cv::Rect2f({}, frame.picture.size()).contains(place)) {
            const Stone stone = detector_.examine(frame.picture, place, radius_);
            best = stone.confidence > best.confidence ? stone : best;
        }
    }
    if (best.confidence >= faint_stone / 10 && !has_stone_within(stones_, best.centre, 1.1 * radius_)) {
        best.confidence = std::max(best.confidence, faint_stone);
        stones_.push_back(best);
    }
}

void Lookout::examine_likely_spots(const Frame& frame, std::span<const Pixel> figure) {
    const auto examine = [&](Pixel spot, float least_confidence) {
        const float radius = radius_at(spot);
        const auto is_taken = [&](Pixel place) { return has_stone_within(stones_, place, 1.1 * radius); };
        if (!cv::Rect2f({}, frame.picture.size()).contains(spot) || is_taken(spot)) {
            return;
        }
        Stone stone = detector_.examine(frame.picture, spot, varied(radius));
        stone.confidence = std::max(stone.confidence, least_confidence);
        if (stone.confidence >= faint_stone && !is_taken(stone.centre)) {
            stones_.push_back(stone);
        }
    };
    cv::Rect2f near;
    for (const Pixel spot : figure) {
        examine(spot, 0);
        near |= reach_about(spot, radius_, watched_reach);
    }
    const bool opening = figure.size() <= 1 && whole_;
    for (const Pixel spot : overview_->new_spots(opening ? cv::Rect2f({}, frame.picture.size()) : near)) {
        examine(spot, faint_stone);
        if (opening) {
            seek_diamond_beside(frame, spot);
        }
    }
}

bool Lookout::follow_upheaval(Seconds time) {
    if (overview_->hands().strange_share() > upheaval_share && !upheaval_since_) {
        upheaval_since_ = time;
    }
    if (!upheaval_since_) {
        return false;
    }
    const bool moving = cv::countNonZero(overview_->moving()) > settled_share * overview_->scale().size().area();
    if (overview_->hands().strange_share() < upheaval_share / 2 && moving) {
        upheaval_since_.reset();  // It was only a large shadow, or a sleeve close to the lens.
        return false;
    }
    if (!moving || time - *upheaval_since_ > longest_upheaval) {
        overview_->start_over();
        upheaval_since_.reset();
        must_survey_ = true;
    }
    return true;
}

bool Lookout::has_changed_beyond(const cv::Mat1b& zone) const {
    const ThumbnailScale& scale = overview_->scale();
    const cv::Mat1b busy = scale.grown(overview_->hands().mask() | overview_->moving(), 3);
    return is_noticeable(change_between(last_whole_look_, overview_->thumbnail()).any & ~zone & ~busy, scale);
}

Lookout::Sight Lookout::look_if_worthwhile(const Frame& frame, std::span<const Pixel> figure, Wish wish) {
    const Overview& overview = *overview_;
    const cv::Mat1b zone = zone_about(figure, overview.scale());
    const bool changed =
        must_look_ || is_noticeable(change_between(last_look_, overview.thumbnail()).any & zone, overview.scale());
    const bool stirring = is_noticeable(overview.moving() & zone, overview.scale());
    const Seconds idle = frame.time - looked_at_;
    if (changed && !must_look_ && stirring && idle < (figure.empty() ? survey_pause : stirring_pause)) {
        return Sight::stirring;
    }
    // Until the first move, what was taken for the diamond may be something else, elsewhere and of another size.
    const bool opening = figure.size() == 1;
    const bool may_repeat = calm_looks_ < quick_looks || idle >= slow_pause || (wish == Wish::whole_look && !whole_);
    const bool whole_is_due = !changed && !overview.worker_in_view() &&
                              frame.time - whole_looked_at_ >= whole_pause / (opening ? 3 : 1) &&
                              has_changed_beyond(zone);
    if (!changed && !whole_is_due && (wish == Wish::nothing || !may_repeat)) {
        return Sight::unchanged;
    }
    calm_looks_ = changed ? 0 : calm_looks_;
    whole_ = whole_ && !changed;
    // If a whole look has not found the figure, the stones may be of another size by now.
    const bool lost = figure.empty() || (wish == Wish::survey && frame.time - surveyed_at_ >= survey_pause);
    const bool wants_whole = whole_is_due || wish == Wish::whole_look;
    if (lost || (opening && wants_whole) || radius_ == 0) {
        survey(frame);
    } else if (wants_whole || wish == Wish::survey) {
        look_at_whole(frame);
    } else {
        look_at_figure(frame, figure);
    }
    return changed ? Sight::first_look : Sight::second_look;
}

Lookout::Sight Lookout::watch(const Frame& frame, std::span<const Pixel> figure, Wish wish) {
    const bool new_view = !has_overview_for(frame);
    if (!new_view) {
        overview_->update(frame, figure, detector_);
        const auto is_covered = [&](Pixel spot) { return overview_->distance_to_hand(spot) < covering; };
        if (overview_->is_blind()) {
            must_look_ = true;
            return Sight::blind;
        }
        if (follow_upheaval(frame.time) || std::ranges::any_of(figure, is_covered)) {
            must_look_ = true;
            return Sight::covered;
        }
    }
    Sight sight = Sight::first_look;
    if (new_view || must_survey_) {
        calm_looks_ = 0;
        survey(frame);
    } else {
        sight = look_if_worthwhile(frame, figure, wish);
    }
    if (sight == Sight::first_look || sight == Sight::second_look) {
        if (radius_ > 0) {
            examine_likely_spots(frame, figure);
        }
        ++calm_looks_;
        looked_at_ = frame.time;
        last_look_ = overview_->thumbnail();
        must_look_ = false;
    }
    return sight;
}

}  // namespace molus
