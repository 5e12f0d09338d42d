// A close look, and what the model of the table learns from it.

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "calibration/lattice.h"
#include "vision/observing/observer.h"
#include "vision/observing/relighting.h"

namespace molus {
namespace {

// In stone diameters.
constexpr double surroundings = 1.6;  // The context that the nets need around a region.
constexpr double stone_and_glow = 0.85;
constexpr double margin = 0.5;  // Allows for the coarseness of a thumbnail mask.

// In stone radii.
constexpr float stone_and_rim = 1.3F;
constexpr float stone_and_shadow = 2.2F;

constexpr double size_change_ratio = 1.4;  // Of radii, either way. Perspective alone gives less.
constexpr Seconds recheck_time{2.5};       // For which a changed spot gets second looks.
constexpr Seconds least_change_time{0.2};  // Before a change with no stone in it joins the settled picture.

// Weights for updating the palette. A stone of the figure has 1.
constexpr double vouched_weight = 3;
constexpr double pool_stone_weight = 0.5;
constexpr double confident_probability = 0.8;  // To learn from a stone. Lower adapts sooner, and errs more.

constexpr std::size_t fewest_poured = 4;  // More stones than this in one look are the pool, which may be new.

/// The confident stones, new and known, but for the figure's and those that lie alone: the diamond may have any tint.
std::vector<Stone> pool_among(std::span<const Stone> found, std::span<const Stone> known, const Focus& focus) {
    std::vector<Stone> stones = sure_stones(found);
    std::ranges::copy_if(known, std::back_inserter(stones), [&](const Stone& old) {
        return std::ranges::none_of(found, [&](const Stone& stone) { return stone.is_at(old.centre); });
    });
    std::vector<Stone> pool;
    std::ranges::copy_if(stones, std::back_inserter(pool), [&](const Stone& stone) {
        const auto is_near = [&](const Stone& other) {
            return &other != &stone && cv::norm(other.centre - stone.centre) < 2 * stone.radius * widest_pitch;
        };
        const auto is_it = [&](const Focus::Member& member) { return stone.is_at(member.pixel); };
        return std::ranges::any_of(stones, is_near) && std::ranges::none_of(focus.figure, is_it);
    });
    return pool;
}

cv::Matx33d shifting(cv::Point2d by) {
    return {1, 0, by.x, 0, 1, by.y, 0, 0, 1};
}

/// In a mask of one area of the picture.
void draw_disc(cv::Mat1b& mask, const Spot& spot, cv::Rect area, float radii, int value) {
    cv::circle(mask, cv::Point(spot.centre) - area.tl(), cvRound(radii * spot.radius), value, cv::FILLED);
}

}  // namespace

float Observer::radius_at(Pixel pixel) const {
    return std::clamp(table_.plane.outline_at(pixel).radius, table_.stone_radius / 2, table_.stone_radius * 2);
}

cv::Mat Observer::registered(std::span<const cv::Rect> boxes) {
    if (table_.pose == cv::Matx33d::eye() && flat_field_.is_neutral()) {
        return frame_.picture;
    }
    table_.settled.copyTo(warped_);  // A large stone's patch can reach past the boxes.
    for (const cv::Rect box : boxes) {
        const cv::Rect area = scale().to_picture(box);
        cv::Mat part = warped_(area);
        if (table_.pose == cv::Matx33d::eye()) {
            flat_field_.applied_to(frame_.picture, area).copyTo(part);
            continue;
        }
        std::vector<Pixel> corners{area.tl(), area.br(), Pixel(area.x, area.br().y), Pixel(area.br().x, area.y)};
        cv::perspectiveTransform(corners, corners, table_.pose);
        const cv::Rect source = (cv::boundingRect(corners) + cv::Size(1, 1)) & cv::Rect({}, frame_.picture.size());
        if (!source.empty()) {
            cv::warpPerspective(flat_field_.applied_to(frame_.picture, source), part,
                                shifting(-source.tl()) * table_.pose * shifting(area.tl()), area.size(),
                                cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_TRANSPARENT);
        }
    }
    return warped_;
}

bool Observer::learn_size() {
    const ThumbnailScale scale = this->scale();
    const cv::Mat1b laid = std::exchange(thumbnails_->laid, cv::Mat1b::zeros(scale.size()));
    const std::vector<cv::Rect> boxes =
        scale.boxes_about(laid & ~scale.dilated(thumbnails_->changes.possible_cover(), 1), surroundings);
    const Comparison pictures(registered(boxes), table_.bare, table_.bare);
    for (const cv::Rect box : boxes) {
        const cv::Rect area = scale.to_picture(box);
        const auto [radius, support] = detector_.estimate_radius(pictures, area);
        if (support > confident_probability / 2 &&
            std::abs(std::log(radius / radius_at((area.tl() + area.br()) / 2))) > std::log(size_change_ratio)) {
            set_stone_radius(radius);
            spots_.clear();
            thumbnails_->unread.setTo(255);
            return true;
        }
    }
    return false;
}

void Observer::look(const cv::Mat1b& region, const Focus& focus) {
    // A second look at the same pixels and the same scale would repeat the first one's mistakes.
    constexpr std::array zooms{1.F, 1.1F, 0.9F, 1.05F, 0.95F};
    const float zoom = zooms.at(looks_++ % zooms.size());
    const ThumbnailScale scale = this->scale();
    const cv::Mat1b read = scale.dilated(region, margin);
    const auto is_read = [&](Pixel pixel) { return read(scale.index_of(pixel)) != 0; };
    const auto is_due = [&](const SpotMap::Entry& entry) {
        const Spot& spot = entry.spot;
        const bool is_new = frame_.time - spot.changed < recheck_time && spot.replaced > long_ago;
        const bool is_uncovered = spot.hidden && thumbnails_->changes.cover()(scale.index_of(spot.centre)) == 0;
        // The thumbnail may not show that clear glass has been put back.
        const bool is_doubted = focus.holds(spot) && (focus.figure.size() == 1 || spot.presence < 0);
        return cv::Rect({}, table_.settled.size()).contains(spot.centre) &&
               (is_read(spot.centre) || is_new || is_uncovered || is_doubted || entry.is_disputed);
    };
    cv::Mat1b due = region.clone();
    for (const SpotMap::Entry& entry : spots_.entries()) {
        if (is_due(entry)) {
            scale.draw_disc(due, entry.spot.centre, 0);
        }
    }
    const std::vector<cv::Rect> boxes = scale.boxes_about(due, surroundings);
    const Comparison pictures(registered(boxes), table_.bare, table_.settled);
    thumbnails_->unread.setTo(0, region);

    std::vector<Stone> found;
    // Boxes can overlap.
    const auto is_wanted = [&](Pixel pixel) {
        return is_read(pixel) && std::ranges::none_of(found, [&](const Stone& stone) { return stone.is_at(pixel); });
    };
    for (const cv::Rect box : scale.boxes_about(region, surroundings)) {
        const cv::Rect area = scale.to_picture(box);
        const float radius = zoom * radius_at((area.tl() + area.br()) / 2);
        std::ranges::move(detector_.look(pictures, area, radius, is_wanted).stones, std::back_inserter(found));
    }
    const bool is_whole = 2 * cv::countNonZero(region) > scale.size().area();
    if (!colours_confirmed_ && (is_whole || sure_stones(found).size() > fewest_poured)) {
        table_.palette.learn_from_crowd(pool_among(found, spots_.stones(), focus));
    }
    spots_.update({frame_.time, looked_at_, scale, thumbnails_->changes, table_.palette}, found, is_due,
                  [&](const Spot& spot) { return detector_.examine(pictures, spot.centre, zoom * spot.radius); });
    for (const Label& label : std::exchange(labels_, {})) {
        take_label(label);
    }
    update_settled(pictures.frame, read, boxes);
    spots_.forget_empty(frame_.time, focus);

    const auto was_just_replaced = [&](const SpotMap::Entry& entry) { return entry.spot.replaced > looked_at_; };
    if (const auto stones = spots_.stones();
        !stones.empty() && (is_whole || std::ranges::any_of(spots_.entries(), was_just_replaced))) {
        table_.plane = fit_plane(stones, table_.settled.size());
    }
    looked_at_ = frame_.time;
}

void Observer::update_settled(const cv::Mat& frame, const cv::Mat1b& region, std::span<const cv::Rect> boxes) {
    const ThumbnailScale scale = this->scale();
    ChangeMap& changes = thumbnails_->changes;
    const cv::Mat1b near_cover = scale.dilated(changes.cover(), margin);
    // Hands throw shadows, so all else waits for `update_bare`.
    const cv::Mat1b changed = scale.dilated(changes.changed(), 0);
    cv::Mat1b taken =
        region & changed &
        ~scale.dilated(changes.possible_cover() | changes.changed_after(frame_.time - least_change_time), margin);
    for (const cv::Rect box : boxes) {
        const cv::Rect area = scale.to_picture(box);
        cv::Mat1b mask;
        cv::resize(taken(box), mask, area.size(), 0, 0, cv::INTER_NEAREST);
        // A spot is compared with its own last reading, so it changes only when it is read.
        for (const SpotMap::Entry& entry : spots_.entries()) {
            draw_disc(mask, entry.spot, area, stone_and_rim, 0);
        }
        for (const SpotMap::Entry& entry : spots_.entries()) {
            // Copying an unchanged stone would only add the hand's shadow.
            const bool has_changed =
                frame_.time - entry.spot.changed < recheck_time || changed(scale.index_of(entry.spot.centre)) != 0;
            // The disc of an empty spot can overlap a stone, and would copy a finger that lies over that.
            const bool is_clear = entry.spot.is_sure() || near_cover(scale.index_of(entry.spot.centre)) == 0;
            if (entry.read == frame_.time && has_changed && is_clear) {
                draw_disc(mask, entry.spot, area, stone_and_rim, 255);
            }
        }
        frame(area).copyTo(table_.settled(area), mask);
        cv::resize(mask, mask, box.size(), 0, 0, cv::INTER_NEAREST);
        taken(box) |= mask;
    }
    changes.absorb(taken);
    take_reference();
}

void Observer::update_bare(const Focus& focus) {
    const ThumbnailScale scale = this->scale();
    const ChangeMap& changes = thumbnails_->changes;
    const std::array whole{cv::Rect({}, scale.size())};
    if (flat_field_.is_far_off()) {
        const cv::Scalar gains = flat_field_.adopt_light();
        cv::multiply(table_.bare, gains, table_.bare);
        cv::multiply(table_.settled, gains, table_.settled);
    }
    const cv::Mat frame = registered(whole);
    cv::Mat1b hidden =
        scale.dilated(changes.lasting_cover(frame_.time, focus.awaits_hand, scale) | changes.changed(), 2 * margin);
    cv::Mat1b kept;
    cv::resize(hidden, kept, frame.size(), 0, 0, cv::INTER_NEAREST);
    // Kept out of the background: a later look may confirm a faint stone, or find clear glass put back in a gap.
    const auto may_hold_stone = [&](const SpotMap::Entry& entry) {
        return entry.spot.presence > faint_presence || (focus.holds(entry.spot) && entry.on_bare);
    };
    for (const bool of_bare : {false, true}) {
        for (const SpotMap::Entry& entry : spots_.entries()) {
            if (entry.spot.hidden || (of_bare && may_hold_stone(entry))) {
                draw_disc(kept, entry.spot, {}, stone_and_shadow, 255);
                scale.draw_disc(hidden, entry.spot.centre, stone_and_glow);
            }
        }
        cv::Mat3b& picture = of_bare ? table_.bare : table_.settled;
        picture = with_relit_parts(frame, picture, kept, hidden, scale);
    }
    spots_.note_bare(~kept);
    updated_at_ = frame_.time;
    if (cv::countNonZero(changes.cover()) > 0) {
        segmented_.release();
    }
    take_reference();
}

void Observer::take_reference() {
    thumbnails_->settled = make_thumbnail(table_.settled);
    registration_.offer_reference(thumbnails_->settled);
}

void Observer::learn_colours(const Focus& focus) {
    for (const SpotMap::Entry& entry : spots_.entries()) {
        const Spot& spot = entry.spot;
        const Stone& stone = entry.stone;
        if (spot.vouched || spot.hidden || !stone.is_sure()) {
            continue;
        }
        const auto member = std::ranges::find(focus.figure, spot.id, &Focus::Member::spot);
        const Colour colour = likeliest(spot.log_probs);
        if (member == focus.figure.end()) {
            if (colour != Colour::diamond &&
                spot.confidence() * std::exp(spot.log_probs.at(colour)) > confident_probability) {
                table_.palette.learn(stone, colour, pool_stone_weight);
            }
        } else if (focus.figure.size() > 1) {
            // A lone diamond is a guess so far, and would confirm itself.
            table_.palette.learn(stone, member->colour);
        }
    }
    colours_confirmed_ = colours_confirmed_ || focus.figure.size() > 1;
}

void Observer::vouch(Pixel centre, std::optional<Colour> colour) {
    labels_.push_back({centre, colour});
    look_again();
}

void Observer::take_label(const Label& label) {
    const float radius = radius_at(label.centre);
    const Stone place = detector_.examine({table_.settled, table_.bare, table_.settled}, label.centre, radius);
    label_undo_ = {table_.palette,
                   spots_.vouch(place.is_sure() ? place : Stone{.centre = label.centre, .radius = radius}, label.colour,
                                table_.palette, frame_.time)};
    if (const Stone& stone = label_undo_->spot.stone; label.colour && stone.confidence > 0) {
        table_.palette.learn(stone, *label.colour, vouched_weight);
        colours_confirmed_ = true;
    }
}

void Observer::withdraw() {
    if (!labels_.empty()) {
        labels_.pop_back();
    } else if (const std::optional<LabelUndo> before = std::exchange(label_undo_, std::nullopt)) {
        table_.palette = before->palette;
        spots_.restore(before->spot);
    }
}

}  // namespace molus
