#pragma once

#include "vision/reading.h"

namespace molus {

/// The picture as it may be shown or kept during play: sharp on the figure, and elsewhere too soft for a card to be
/// read. `reading` may be older than the picture. The result is no wider than `max_width`, if that is given.
///
/// `read_from` is the picture that `reading` was made from. With it, a stone's place is left sharp only while it still
/// looks the same, so that a card held over the figure does not show through.
[[nodiscard]] cv::Mat veil(const cv::Mat& picture, const Reading& reading, const cv::Mat& read_from = {},
                           int max_width = 0);

}  // namespace molus
