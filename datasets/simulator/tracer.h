#pragma once

#include "datasets/simulator/shadows.h"
#include "datasets/simulator/table.h"
#include "datasets/simulator/view.h"

namespace molus::simulator {

/// All that stays put while stones are moved.
struct Stage {
    View view;
    Room room;
    Table table;
    Shadows shadows;
    int samples = 5;  ///< Rays for each pixel of a body; the bare table takes one.
};

/// The pixels that a body may cover, widened by `margin` stone radii.
cv::Rect footprint(const View& view, const Body& body, float margin = 0);

/// What a ray sees that meets no body: the table, or what the image held before.
enum class Backdrop { trace, keep };

/// Ray-traces one area of `image`. The stage's shadows must have been cast already.
void trace(const Stage& stage, const std::vector<Body>& bodies, cv::Rect area, Image& image,
           Backdrop backdrop = Backdrop::trace);

/// Does another body stand between the camera and the middle of this one?
bool is_hidden(const View& view, const std::vector<Body>& bodies, std::size_t index);

}  // namespace molus::simulator
