#pragma once

#include "vision/lookout/thumbnail.h"

namespace molus {

/// What the table looks like with no hand over it, as a thumbnail.
class BareTable {
public:
    explicit BareTable(const cv::Mat3b& thumbnail)
        : table_(thumbnail.clone()), underneath_(thumbnail.clone()), fresh_(cv::Mat1b::zeros(thumbnail.size())) {}

    /// Where something that was learned has gone again, the table beneath it is no change.
    [[nodiscard]] Change compare(const cv::Mat3b& thumbnail);
    /// Takes the `settled` part of a change for table.
    void learn(const cv::Mat3b& thumbnail, const cv::Mat1b& settled);
    /// Follows the light by one level. Any faster, and the soft edge of a shadow would be learned as it crept in.
    void drift(const cv::Mat3b& thumbnail, const cv::Mat1b& unchanged);

private:
    cv::Mat3b table_;
    cv::Mat3b underneath_;  ///< What each pixel was before it was last learned.
    cv::Mat1b fresh_;  ///< Drifts to go until a learned pixel counts as table, and not as a layer of something on it.
};

}  // namespace molus
