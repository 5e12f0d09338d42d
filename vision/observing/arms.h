#pragma once

#include "vision/observation.h"
#include "vision/observing/thumbnail.h"

namespace molus {

/// Follows each arm from frame to frame, by where it enters the picture.
class ArmTracks {
public:
    [[nodiscard]] std::vector<Arm> update(const cv::Mat1b& cover, const ThumbnailScale& scale, Seconds time);

private:
    struct Track {
        Arm arm;
        Pixel resting_at;  ///< The tip's place when it last moved.
        Seconds moved{};
        Seconds seen{};
        Arm rest;  ///< As it last lay still.
        Seconds rested = long_ago;
    };

    std::vector<Track> tracks_;
    int last_id_ = 0;
};

}  // namespace molus
