#pragma once

#include "vision/observation.h"
#include "vision/observing/thumbnail.h"

namespace molus {

/// Follows each arm from frame to frame. One at rest keeps its own mask, so another can pass over it.
class ArmTracker {
public:
    /// `cover` is a mask of the thumbnail.
    [[nodiscard]] std::vector<Arm> update(const cv::Mat1b& cover, const ThumbnailScale& scale, Seconds time);
    /// Moves the tracks by a homography, into a thumbnail of this size.
    void warp(const cv::Matx33d& map, cv::Size size);
    /// Forgets the arms in view.
    void reset() { tracks_.clear(); }

    /// In the thumbnail's pixels.
    struct Blob {
        cv::Mat1b mask;
        cv::Point2f entry;
        cv::Point2f tip;
        bool reaches_edge = false;
    };

private:
    struct Track {
        int id = 0;
        Blob blob;
        cv::Point2f resting_at;  ///< The tip's place when it last moved.
        Seconds moved{};
        Seconds seen{};
        Seconds apart{};     ///< When it last had a blob to itself.
        bool is_arm = true;  ///< Not a card that an arm has put down.
    };

    /// Marks the stationary tracks as seen, and gives the blobs in the rest of the mask.
    [[nodiscard]] std::vector<Blob> moving_blobs(const cv::Mat1b& cover, const ThumbnailScale& scale, Seconds time);
    void associate(const std::vector<Blob>& blobs, const ThumbnailScale& scale, Seconds time);

    std::vector<Track> tracks_;
    Seconds updated_ = long_ago;
    int last_id_ = 0;
};

}  // namespace molus
