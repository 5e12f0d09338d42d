#pragma once

#include "ui/storage/stored_game.h"
#include "vision/outlook.h"

namespace molus {

/// Small pictures of the figure from before and after a verdict, blurred away from the stones. `earlier` is the reading
/// at the verdict before, which knows of stones that have since gone.
[[nodiscard]] Evidence evidence_of(const cv::Mat& before, const Reading& earlier, const cv::Mat& after,
                                   const Outlook& outlook);

}  // namespace molus
