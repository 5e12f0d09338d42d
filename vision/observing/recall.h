#pragma once

#include <deque>
#include <optional>

#include "vision/frame.h"
#include "vision/observing/change.h"

namespace molus {

/// The last few seconds of thumbnails. They tell what a hand left from what was always there, and which of two quick
/// moves came first.
class Recall {
public:
    /// A place changed at some time between these two, unseen under a hand.
    struct Interval {
        Seconds as_before;
        Seconds as_now;
        Patch before;
    };

    void add(const cv::Mat3b& thumbnail, const cv::Mat1b& cover, Seconds time);

    /// The latest change of the disc at `centre`, in the thumbnail's pixels; nothing if none is recalled.
    [[nodiscard]] std::optional<Interval> last_change(cv::Point2f centre, float radius) const;

private:
    struct Shot {
        cv::Mat3b thumbnail;
        cv::Mat1b cover;
        Seconds from{};
        Seconds until{};
    };

    std::deque<Shot> shots_;
};

}  // namespace molus
