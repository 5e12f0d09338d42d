#pragma once

#include "calibration/stone.h"
#include "vision/detection/net.h"

namespace molus {

/// A stone, with its odds still as logits, so that evidence can be added up.
struct Opinion {
    Stone stone;
    float is_stone = 0;
    float is_colourless = 0;
};

/// Looks closely at one place, whether or not a stone is there. It looks again where it is in doubt, and does not turn
/// down at one glance a place that another witness has `vouched_for`.
Opinion examine_place(Net& examiner, const cv::Mat& picture, Pixel centre, float radius, bool vouched_for = false);

/// The stone with its odds filled in.
Stone stone_from(const Opinion& opinion);

}  // namespace molus
