#pragma once

#include "ui/window/toolkit/texture.h"
#include "vision/reading.h"

namespace molus {

/// The part of the camera's picture that is worth showing: the stones, with room for the next ones.
/// It holds still for as long as it can, since a picture that keeps moving is hard to read.
class Framing {
public:
    /// Empty while no stones have been seen.
    cv::Rect2f follow(const Reading& reading);

private:
    cv::Rect2f shown_;
};

/// The room to give a picture so that this part of it fills the box, as far as is sensible.
[[nodiscard]] Box room_to_zoom(cv::Size picture, cv::Rect2f part, Box box, int quarter_turns);

}  // namespace molus
