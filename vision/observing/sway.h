#pragma once

#include <optional>

#include "vision/observing/change.h"

namespace molus {

/// How far the later picture has moved, by up to three pixels, judged where `usable` is set. `before` is the last such
/// answer. Nothing if no such shift lays it on the earlier picture, as after a knock.
[[nodiscard]] std::optional<cv::Point2f> sway_between(const Levels& earlier, const Levels& later,
                                                      const cv::Mat1b& usable, cv::Point2f before);

}  // namespace molus
