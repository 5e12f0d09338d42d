#include "ui/session/aiming.h"

#include <algorithm>
#include <utility>

#include "vision/observing/thumbnail.h"
#include "vision/scan.h"

namespace molus {

bool Aiming::consider(const Frame& frame, const std::array<Colour, 4>& colours) {
    constexpr Seconds least_interval{0.5};  // Detection in a whole picture of unknown scale is our slowest step.
    const cv::Mat3b thumbnail = make_thumbnail(frame.picture);
    const bool had_bands = banding_.sees_bands();
    if (std::exchange(last_frame_, frame.time) != frame.time) {
        banding_.add(thumbnail, frame.time);
    }
    if (!last_ || last_->colours != colours ||
        (frame.time - last_->time >= least_interval && differ(last_->thumbnail, thumbnail))) {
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
    std::vector to_speak{advice.front()};
    std::copy_if(std::next(advice.begin()), advice.end(), std::back_inserter(to_speak), is_step_of_laying);
    if (std::exchange(to_speak_, to_speak) != to_speak) {
        to_speak_since_ = frame.time;
    }
    advice_ = std::move(advice);
    return true;
}

void Aiming::look(const Frame& frame, const std::array<Colour, 4>& colours) {
    if (!opening_) {
        opening_.emplace(std::move(given_bare_));
    }
    Opening::Look seen = opening_->look(frame.picture, colours);
    status_.reading = std::move(seen.reading);
    status_.frame = frame.picture;
    status_.lone_diamond = seen.lone_diamond;
    proposed_ = propose_colours(status_.reading);
    advice_on_picture_ = std::move(seen.advice);
}

void Aiming::set_bare_table(cv::Mat picture) {
    given_bare_ = std::move(picture);
    opening_.reset();
}

void Aiming::reset() {
    last_.reset();
    banding_ = {};
    status_ = {};
    advice_.clear();
    to_speak_.clear();
    spoken_.clear();
    proposed_.reset();
}

std::vector<Advice> Aiming::advice_to_speak(Seconds now) {
    constexpr Seconds time_to_speak{3};  // In poor light the advice flickers, and each piece would cut off the last.
    constexpr Seconds first_reminder{45};
    const bool is_new = spoken_ != to_speak_;
    if (to_speak_.empty() || (is_new ? now - to_speak_since_ < (spoken_.empty() ? Seconds{1} : time_to_speak)
                                     : spoken_.front() == Advice::all_is_well || now - spoken_at_ < until_reminder_)) {
        return {};
    }
    until_reminder_ = is_new ? first_reminder : 2 * until_reminder_;
    spoken_at_ = now;
    spoken_ = to_speak_;
    return spoken_;
}

void Aiming::show_in(Snapshot& snapshot) const {
    snapshot.advice = advice_;
    snapshot.proposed_colours = proposed_;
}

}  // namespace molus
