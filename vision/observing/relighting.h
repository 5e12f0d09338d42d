#pragma once

#include "vision/observing/thumbnail.h"

namespace molus {

/// The frame, but with the `kept` pixels of an older picture. Those take on the light and shade about them, since a
/// seam between two lights would look like the edge of a stone or an arm.
///
/// `hidden` is a mask of the thumbnail, of where the frame doesn't show the table. `kept` lies within a stone of it.
[[nodiscard]] cv::Mat3b with_relit_parts(const cv::Mat3b& frame, const cv::Mat3b& older, const cv::Mat1b& kept,
                                         const cv::Mat1b& hidden, const ThumbnailScale& scale);

}  // namespace molus
