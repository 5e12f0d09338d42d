#include "ui/session/aiming.h"

#include <utility>

#include "ui/session/change.h"
#include "vision/scan.h"

namespace molus {

bool Aiming::consider(const Frame& frame, const cv::Mat& thumbnail, const std::array<Colour, 4>& colours) {
    constexpr Seconds least_interval{0.5};  // Detection in a whole picture of unknown scale is our slowest step.
    const bool had_bands = banding_.sees_bands();
    if (std::exchange(last_frame_, frame.time) != frame.time) {
        banding_.add(thumbnail, frame.time);
    }
    if (!last_ || last_->colours != colours ||
        (frame.time - last_->time >= least_interval && thumbnails_differ(last_->thumbnail, thumbnail))) {
        last_ = {thumbnail, colours, frame.time};
        look(frame, colours);
    } else if (had_bands == banding_.sees_bands()) {
        return false;
    }
    std::vector<Advice> advice = advice_on_picture_;
    if (banding_.sees_bands()) {
        std::erase(advice, Advice::all_is_well);
        advice.push_back(Advice::banding);
    }
    if (advice_.empty() || advice_.front() != advice.front()) {
        advice_since_ = frame.time;
    }
    advice_ = std::move(advice);
    return true;
}

void Aiming::look(const Frame& frame, const std::array<Colour, 4>& colours) {
    if (!opening_) {
        opening_.emplace();
    }
    Opening::Look seen = opening_->look(frame.picture, colours);
    status_.reading = std::move(seen.reading);
    status_.frame = frame.picture;
    status_.lone_diamond = seen.lone_diamond;
    proposed_ = propose_colours(status_.reading);
    advice_on_picture_ = std::move(seen.advice);
}

cv::Mat Aiming::take_bare_table() {
    cv::Mat bare = opening_ ? opening_->bare() : cv::Mat();
    opening_.reset();
    return bare;
}

void Aiming::reset() {
    last_.reset();
    banding_ = {};
    status_ = {};
    advice_.clear();
    spoken_.reset();
    proposed_.reset();
}

std::optional<Advice> Aiming::advice_to_speak(Seconds now) {
    constexpr Seconds time_to_speak{3};  // In poor light the advice flickers, and each piece would cut off the last.
    constexpr Seconds first_reminder{45};
    if (advice_.empty()) {
        return std::nullopt;
    }
    const bool is_new = spoken_ != advice_.front();
    if (is_new ? now - advice_since_ < (spoken_ ? time_to_speak : Seconds{1})
               : spoken_ == Advice::all_is_well || now - spoken_at_ < until_reminder_) {
        return std::nullopt;
    }
    until_reminder_ = is_new ? first_reminder : 2 * until_reminder_;
    spoken_at_ = now;
    spoken_ = advice_.front();
    return spoken_;
}

void Aiming::show_in(Snapshot& snapshot) const {
    snapshot.advice = advice_;
    snapshot.proposed_colours = proposed_;
}

}  // namespace molus
