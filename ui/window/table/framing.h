#pragma once

#include <span>

#include "calibration/grid.h"
#include "ui/window/toolkit/motion.h"
#include "ui/window/toolkit/texture.h"

namespace molus {

/// The part of the camera's picture that is worth showing: the figure, with room for the next stones.
/// It holds still for as long as it can, since a picture that keeps moving is hard to read.
class Framing {
public:
    /// Empty until there has been a grid. A close-up leaves room only round the marked cells.
    cv::Rect2f follow(const std::optional<Grid>& grid, const Figure& figure, std::span<const Cell> marked = {},
                      bool close_up = false);

private:
    cv::Rect2f shown_;
    bool close_up_ = false;
};

/// Animates the shown part of the picture when it changes.
class Glide {
public:
    cv::Rect2f towards(cv::Rect2f part, Motion& motion);

private:
    cv::Rect2f from_;
    cv::Rect2f to_;
    cv::Rect2f now_;
    Motion::Time start_;
};

/// The box for the whole picture at which `part` fills `box`, less `margin` at the left and right. The zoom is limited.
[[nodiscard]] Box room_to_zoom(cv::Size picture, cv::Rect2f part, Box box, float margin, int quarter_turns);

}  // namespace molus
