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

}  // namespace molus
