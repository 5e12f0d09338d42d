// What is done with every frame: registration, segmentation, and the choice of when to look closely.

#include "vision/observing/observer.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace molus {
namespace {

// In stone diameters, from the figure's stones.
constexpr double watched_reach = 3.6;  // Two cells at a wide pitch, and the stone itself.
constexpr double working_reach = 2;    // A cover that moves here, and lies on the figure, stops all looks.
constexpr double on_figure = 0.8;

constexpr double noticeable = 0.12;       // Square diameters. A clear stone changes little more.
constexpr float usual_radii_across = 72;  // The picture's longer side, until a stone has been found.
constexpr double farthest_drift = 0.06;   // Of that side: the table's pictures are then moved to the frame.

// Shorter pauses notice things sooner, and cost more CPU.
constexpr Seconds shortest_review{0.2};  // For which something new is looked at again,
constexpr Seconds longest_review{1.3};   // or while the tracker is unsure.
constexpr Seconds look_pause{0.25};      // Between those looks, and while a hand moves by the figure.

constexpr Seconds update_pause{0.9};  // Between updates of the bare table, while the light changes.

constexpr Seconds longest_jolt{1};       // For which a camera that has lost the table is taken to be moving.
constexpr Seconds longest_occlusion{4};  // After which people are told that the picture is of no use.
constexpr Seconds longest_cover{30};

cv::Mat1b near_figure(const Focus& focus, const ThumbnailScale& scale, double diameters) {
    cv::Mat1b mask = cv::Mat1b::zeros(scale.size());
    for (const Focus::Member& member : focus.figure) {
        scale.draw_disc(mask, member.pixel, diameters);
    }
    return mask;
}

/// The part of a picture of size `to` that one of size `from` does not reach under a homography.
cv::Mat1b margin_of(cv::Size from, const cv::Matx33d& map, cv::Size to) {
    cv::Mat1b margin;
    cv::warpPerspective(cv::Mat1b::zeros(from), margin, map, to, cv::INTER_LINEAR, cv::BORDER_CONSTANT, 255);
    return margin;
}

}  // namespace

ThumbnailScale Observer::scale() const {
    return {table_.settled.size(), thumbnails_->settled.size(), table_.stone_radius};
}

CoverMap Observer::cover() const {
    cv::Mat1f probability;
    if (thumbnails_) {
        thumbnails_->changes.cover().convertTo(probability, CV_32F, 1.0 / 255);
    }
    return {probability, {{}, cv::Size2f(table_.settled.size())}};
}

void Observer::set_stone_radius(float pixels) {
    table_.stone_radius = pixels;
    table_.plane = Plane(table_.settled.size(), {}, table_.settled.cols, pixels);
}

void Observer::start_over() {
    const cv::Mat& picture = frame_.picture;
    const float radius = detector_.estimate_radius(Comparison(picture), {{}, picture.size()}).radius;
    table_.pose = cv::Matx33d::eye();
    flat_field_ = {};
    table_.bare = picture.clone();
    table_.settled = picture.clone();
    set_stone_radius(radius > 0 ? radius
                                : static_cast<float>(std::max(picture.cols, picture.rows)) / usual_radii_across);
    thumbnails_.emplace(make_thumbnail(picture));
    registration_.set_reference(thumbnails_->settled);
    spots_.clear();
    arms_.reset();
    segmented_.release();
    lost_since_.reset();
    clear_at_ = frame_.time;
    started_over_ = looks_ > 0;
}

void Observer::start_over_if_stones_show(const Focus& focus) {
    if (frame_.time - std::max(clear_at_, surveyed_at_) <= longest_occlusion) {
        return;
    }
    surveyed_at_ = frame_.time;
    std::vector<Stone> stones = sure_stones(detector_.survey(frame_.picture).stones);
    // The pool, seen where it lay, says nothing against a lid or a head over the figure.
    for (const SpotMap::Entry& entry : spots_.entries()) {
        const Pixel pixel = transform_point(entry.spot.centre, table_.pose);
        if (focus.figure.size() > 1 && !focus.holds(entry.spot)) {
            std::erase_if(stones, [&](const Stone& stone) { return stone.is_at(pixel); });
        }
    }
    if (2 * stones.size() > std::max(focus.figure.size(), 1UL)) {
        start_over();
    }
}

void Observer::anchor_to_frame() {
    const cv::Matx33d pose = std::exchange(table_.pose, cv::Matx33d::eye());
    const Pixel middle = cv::Point(table_.settled.size() / 2);
    const float radius_before = table_.plane.outline_at(middle).radius;
    const auto moved = [&](const cv::Mat& picture, const cv::Mat& margin) {
        cv::Mat whole = margin.clone();
        cv::warpPerspective(picture, whole, pose, whole.size(), cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
        return whole;
    };
    // The margin that has come into view must be in the same light as the rest.
    const cv::Mat3b thumbnail = make_thumbnail(frame_.picture);
    const cv::Size old_size = thumbnails_->settled.size();
    const cv::Matx33d between_thumbnails =
        resizing(frame_.picture.size(), thumbnail.size()) * pose * resizing(old_size, table_.settled.size());
    cv::Mat1b cover;
    cv::warpPerspective(thumbnails_->changes.cover(), cover, between_thumbnails, thumbnail.size(), cv::INTER_NEAREST);
    flat_field_.fit(thumbnail, make_thumbnail(moved(table_.settled, frame_.picture)), cover,
                    margin_of(old_size, between_thumbnails, thumbnail.size()));
    arms_.warp(between_thumbnails, thumbnail.size());
    const cv::Mat margin = flat_field_.applied_to(frame_.picture);
    table_.bare = moved(table_.bare, margin);
    table_.settled = moved(table_.settled, margin);
    table_.plane = Plane(pose * table_.plane.table_to_pixels(), table_.plane.tilt_degrees());
    table_.stone_radius *= table_.plane.outline_at(transform_point(middle, pose)).radius / radius_before;
    spots_.warp(pose, table_.plane, table_.settled.size());
    knock_ = pose * knock_;
    thumbnails_.emplace(make_thumbnail(table_.settled));
    // Hands were not tracked while the camera moved, so every pixel counts as touched.
    thumbnails_->changes.advance(frame_.time, Seconds::max(), scale());
    registration_.set_reference(thumbnails_->settled);
}

void Observer::follow_camera(const cv::Mat3b& thumbnail) {
    const ChangeMap& changes = thumbnails_->changes;
    const cv::Mat1b unusable = lost_since_ ? cv::Mat1b::zeros(changes.cover().size())
                                           : scale().dilated(changes.cover() | changes.changed(), 0.5);
    const auto pose = registration_.locate(frame_, thumbnail, table_, unusable);
    lost_since_ = pose ? std::nullopt : std::optional(lost_since_.value_or(frame_.time));
    const cv::Size size = table_.settled.size();
    table_.pose = pose.value_or(table_.pose);
    // Waits longer with a hand in view: an arm in the new margin would be copied into the background.
    const double limit =
        farthest_drift * std::max(size.width, size.height) * (cv::countNonZero(changes.cover()) > 0 ? 2 : 1);
    const auto has_drifted = [&](Pixel corner) {
        return cv::norm(transform_point(corner, table_.pose) - corner) > limit;
    };
    if (pose && (frame_.picture.size() != size || has_drifted({}) || has_drifted(cv::Point(size)))) {
        anchor_to_frame();
    } else if (frame_.picture.size() != size) {
        start_over();
    }
}

bool Observer::segment(const cv::Mat3b& thumbnail) {
    const bool aligned = table_.pose == cv::Matx33d::eye();
    const cv::Matx33d shrinking = resizing(table_.settled.size(), thumbnail.size());
    const cv::Matx33d pose = shrinking * table_.pose * shrinking.inv();
    cv::Mat3b settled = aligned ? thumbnails_->settled : thumbnail.clone();
    cv::Mat1b margin = cv::Mat1b::zeros(thumbnail.size());
    if (!aligned) {
        cv::warpPerspective(thumbnails_->settled, settled, pose, settled.size(), cv::INTER_LINEAR,
                            cv::BORDER_TRANSPARENT);
        margin = margin_of(settled.size(), pose, settled.size());
    }
    flat_field_.fit(thumbnail, settled, thumbnails_->changes.cover(), margin);
    if (flat_field_.is_dark()) {
        segmented_.release();  // The gains must be fitted again, even if the table comes back unchanged.
        return false;
    }
    segmented_ = thumbnail;
    const cv::Mat3b flat = flat_field_.applied_to(thumbnail);
    if (!aligned) {
        flat.copyTo(settled, margin);  // There the frame is its own reference.
    }
    const Segmentation in_frame = detector_.segment(flat, settled);
    // An arm goes on past the frame's edge, but nothing is known to have changed there.
    const auto on_table = [&](const cv::Mat1f& logits, cv::BorderTypes border) {
        cv::Mat1f warped;
        cv::warpPerspective(logits, warped, pose, logits.size(), cv::INTER_NEAREST | cv::WARP_INVERSE_MAP, border, -1);
        return warped;
    };
    thumbnails_->changes.set(aligned ? in_frame
                                     : Segmentation{on_table(in_frame.cover, cv::BORDER_REPLICATE),
                                                    on_table(in_frame.change, cv::BORDER_CONSTANT)},
                             scale());
    return true;
}

std::optional<cv::Mat1b> Observer::plan_look(const Focus& focus, Observation& observation) {
    const ThumbnailScale scale = this->scale();
    const ChangeMap& changes = thumbnails_->changes;
    const Seconds now = frame_.time;
    cv::Mat1b& unread = thumbnails_->unread;
    const cv::Mat1b watched = near_figure(focus, scale, watched_reach);
    unread |= changes.changed() | (changes.moving() & watched);
    thumbnails_->laid |= changes.changed();
    // Clear glass hardly shows in a thumbnail, so the diamond is sought wherever fingers have been.
    for (const Arm& arm : focus.figure.size() <= 1 ? observation.arms : std::vector<Arm>{}) {
        if (arm.moving) {
            scale.draw_disc(thumbnails_->near_fingers, arm.tip, watched_reach);
        }
    }
    if (std::ranges::none_of(observation.arms, &Arm::moving)) {
        unread |= thumbnails_->near_fingers;
        thumbnails_->laid |= thumbnails_->near_fingers;
        thumbnails_->near_fingers.setTo(0);
    }

    const cv::Mat1b figure = near_figure(focus, scale, on_figure);
    const int covered = cv::countNonZero(changes.cover() & figure);
    const bool mostly_covered = 2 * cv::countNonZero(changes.cover()) > scale.size().area();
    const bool hidden = mostly_covered || 2 * covered > cv::countNonZero(figure);
    clear_at_ = hidden ? clear_at_ : now;
    if (now - clear_at_ > (mostly_covered ? longest_occlusion : longest_cover)) {
        observation.hindrance = mostly_covered ? Hindrance::unsteady : Hindrance::figure_hidden;
    }
    const bool at_work =
        covered > 0 && scale.area_of(changes.moving() & near_figure(focus, scale, working_reach)) > 3 * noticeable;
    observation.occluded = mostly_covered || at_work || (lost_since_ && now - *lost_since_ < longest_jolt);
    const bool busy = std::ranges::any_of(observation.arms, &Arm::moving);
    is_idle_ = false;
    if (observation.occluded) {
        return std::nullopt;
    }

    // The pool can wait until the hands are still. Until the first move, the diamond may be anywhere.
    const cv::Mat1b wanted = busy && focus.figure.size() > 1 ? cv::Mat1b(unread & watched) : unread;
    const cv::Mat1b readable = wanted & ~scale.dilated(changes.moving() & changes.cover(), 1);
    const bool hand_moves_nearby = scale.area_of(changes.moving() & changes.cover() & watched) > noticeable;
    const bool has_paused = now - looked_at_ >= look_pause;
    if (scale.area_of(readable) > noticeable || change_seen_at_ == Seconds::max()) {
        if (hand_moves_nearby && !has_paused) {
            return std::nullopt;
        }
        const bool matters = focus.figure.size() <= 1 || cv::countNonZero(readable & watched) > 0;
        change_seen_at_ = matters || change_seen_at_ == Seconds::max() ? now : change_seen_at_;
        return readable;
    }
    const Seconds reviewed = looked_at_ - change_seen_at_;
    if (reviewed < shortest_review ||
        (has_paused && (focus.seen_once || (focus.unsure && reviewed < longest_review)))) {
        return cv::Mat1b::zeros(scale.size());
    }
    is_idle_ = !busy;
    return std::nullopt;
}

void Observer::assume_bare(const cv::Mat& picture) {
    frame_ = {picture, long_ago};
    compared_at_ = long_ago;
    start_over();
    thumbnails_->laid.setTo(255);
    clear_at_ = {};
}

void Observer::read_afresh(bool flip) {
    if (!thumbnails_) {
        return;
    }
    anchor_to_frame();
    if (flip) {
        cv::flip(table_.bare, table_.bare, 1);
    }
    looks_ = 0;
    assume_bare(table_.bare.clone());
    knock_ = cv::Matx33d::eye();
    label_undo_.reset();
    look_again();
}

Observation Observer::observe(const Frame& frame, const Focus& focus) {
    const cv::Mat3b thumbnail = make_thumbnail(frame.picture);
    const bool is_new = frame.picture.size() != table_.settled.size() || differ(thumbnail, segmented_);
    Observation observation{.time = frame.time, .hindrance = is_new ? hindrance_in(thumbnail) : std::nullopt};
    if (observation.hindrance) {
        is_idle_ = false;
        return observation;
    }
    frame_ = frame;
    const bool is_first = !thumbnails_;
    const bool needs_registering = is_new || lost_since_;
    if (is_first) {
        start_over();
    } else if (needs_registering) {
        follow_camera(thumbnail);
        if (lost_since_ && looks_ == 0) {
            start_over();
        }
    }
    if ((needs_registering || segmented_.empty()) && !segment(thumbnail)) {
        is_idle_ = false;
        start_over_if_stones_show(focus);
        return {.time = frame.time, .hindrance = Hindrance::covered_lens};
    }
    const Seconds step = frame.time - std::exchange(compared_at_, frame.time);
    ChangeMap& changes = thumbnails_->changes;
    changes.advance(frame.time, is_first ? Seconds() : step, scale());
    observation.arms = arms_.update(changes.cover(), scale(), frame.time);
    if (step > quickest_reach && focus.figure.size() <= 1 && !observation.arms.empty()) {
        thumbnails_->near_fingers.setTo(255);
    }
    if (step > longest_step) {
        thumbnails_->unread |= near_figure(focus, scale(), watched_reach);
    }
    const bool was_idle = is_idle_;
    if (const auto region = plan_look(focus, observation)) {
        look(*region, focus);
        observation.looked = true;
        observation.plane = table_.plane;
        observation.knock = std::exchange(knock_, cv::Matx33d::eye());
        observation.started_over = std::exchange(started_over_, false);
        for (const SpotMap::Entry& entry : spots_.entries()) {
            observation.spots.push_back(entry.spot);
        }
    } else if (is_idle_ && !lost_since_) {
        if (!was_idle && focus.figure.size() <= 1 && learn_size()) {
            is_idle_ = false;
        } else if (frame.time - updated_at_ > update_pause &&
                   (flat_field_.is_far_off() || differ(flat_field_.applied_to(thumbnail), thumbnails_->settled))) {
            update_bare(focus);
        }
    } else if (observation.hindrance == Hindrance::unsteady) {
        start_over_if_stones_show(focus);
    }
    // The tracker hears of a knock only with the next look, so until then arms are given in the last look's pixels.
    const cv::Matx33d to_last_look = knock_.inv();
    for (Arm& arm : observation.arms) {
        arm.entry = transform_point(arm.entry, to_last_look);
        arm.tip = transform_point(arm.tip, to_last_look);
    }
    return observation;
}

}  // namespace molus
