#pragma once

#include "calibration/stone.h"
#include "vision/detection/comparison.h"
#include "vision/detection/net.h"

namespace molus {

/// A place that is worth examining.
struct Proposal {
    Pixel centre;
    float radius = 0;
    float heat = 0;
};

struct Proposals {
    std::vector<Proposal> places;  ///< Highest score first, in the pixels of the whole picture.
    cv::Mat1f heat;                ///< Logits, spanning the area searched.
};

/// The finder sees stones whose radius, once zoomed, is from 5 to 14 pixels, and is best at this one.
inline constexpr float finder_radius = 7.5F;

/// Runs the finder on an area of the picture at one zoom.
Proposals propose(Net& finder, const Comparison& pictures, cv::Rect area, float zoom);

}  // namespace molus
