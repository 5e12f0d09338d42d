#include "ui/window/toolkit/motion.h"

#include <algorithm>

namespace molus {

void Motion::begin_frame(Time now, bool animated) {
    now_ = now;
    animated_ = animated;
    rest_ = longest_rest;
    moving_ = false;
}

float Motion::progress(Time start, Seconds length) {
    if (!animated_ || now_ >= start + length) {
        return 1;
    }
    moving_ = true;
    rest_ = std::min(rest_, std::max(frame_length, start - now_));
    return static_cast<float>(std::max(0.0, (now_ - start) / length));
}

bool Motion::lasts(Time start, Seconds length) {
    const Seconds left = start + length - now_;
    if (left <= Seconds::zero()) {
        return false;
    }
    rest_ = std::min(rest_, left);
    return true;
}

float Stopwatch::share_of(Motion::Seconds length, Motion& motion) {
    constexpr Motion::Seconds slow_frame{0.1};
    run_ += std::min(motion.now() - last_frame_.value_or(motion.now()), slow_frame);
    last_frame_ = motion.now();
    return run_ < length && motion.lasts(motion.now(), slow_frame / 2) ? static_cast<float>(run_ / length) : 1;
}

}  // namespace molus
