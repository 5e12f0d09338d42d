#pragma once

#include "datasets/simulator/hand.h"
#include "datasets/simulator/tracer.h"

namespace molus::simulator {

/// Darkens the picture where the hand's shadows fall.
void paint_hand_shadow(const Stage& stage, const Hand& hand, Image& image);

/// Paints the hand over the picture, and raises `cover` to the share of each pixel that it hides.
void paint_hand(const Stage& stage, const Hand& hand, Image& image, cv::Mat1f& cover);

}  // namespace molus::simulator
