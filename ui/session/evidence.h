#pragma once

#include "ui/storage/stored_game.h"
#include "vision/referee_status.h"

namespace molus {

/// Small pictures of the figure from before and after a verdict, cut from the shared picture. `earlier` is the reading
/// at the verdict before, which knows of stones that have since gone.
[[nodiscard]] Evidence evidence_of(const cv::Mat& before, const Reading& earlier, const RefereeStatus& status);

}  // namespace molus
