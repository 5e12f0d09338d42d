#include "ui/window/toolkit/motion.h"

#include <algorithm>
#include <cmath>

namespace molus {

void Motion::begin_frame(Time now, bool animated) {
    now_ = now;
    animated_ = animated;
    rest_ = longest_rest;
}

float Motion::progress(Time start, Seconds length) {
    if (!animated_ || now_ >= start + length) {
        return 1;
    }
    rest_ = std::min(rest_, std::max(frame_length, start - now_));
    return static_cast<float>(std::max(0.0, (now_ - start) / length));
}

std::optional<float> Motion::cycle(Time start, Seconds period) {
    if (!animated_) {
        return std::nullopt;
    }
    rest_ = std::min(rest_, frame_length);
    return static_cast<float>(std::fmod(std::max(0.0, (now_ - start) / period), 1.0));
}

bool Motion::lasts(Time start, Seconds length) {
    const Seconds left = start + length - now_;
    if (left <= Seconds::zero()) {
        return false;
    }
    rest_ = std::min(rest_, left);
    return true;
}

}  // namespace molus
