#pragma once

#include <opencv2/core/mat.hpp>

#include "calibration/palette.h"
#include "calibration/plane.h"

namespace molus {

/// All that is known of this table. Its pixels are those of the two pictures, which stay put when the camera moves.
struct TableModel {
    cv::Matx33d pose = cv::Matx33d::eye();  ///< The homography from these pixels to the latest frame's.
    Plane plane;
    float stone_radius = 0;  ///< In pixels.
    Palette palette;

    /// Without the stones that were seen to arrive. One that lay there from the first frame shows until it is lifted.
    cv::Mat3b bare;
    /// As each part last lay uncovered and was read.
    cv::Mat3b settled;
};

}  // namespace molus
