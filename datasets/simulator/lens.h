#pragma once

#include "datasets/simulator/image.h"

namespace molus::simulator {

/// The 8-bit BGR picture that a camera makes of this light, with `gain` for each channel.
cv::Mat3b develop(const Image& image, Rgb gain = grey(1));

/// Keeps two stops above white, so that training can expose the picture afresh: level = 255 (light / 4) ^ (1 / 2.4).
cv::Mat3b develop_raw(const Image& image);

/// Lets bright points bleed into their neighbours.
void bloom(Image& image, float share);

}  // namespace molus::simulator
