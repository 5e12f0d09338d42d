#pragma once

#include "vision/observing/occlusion.h"

namespace molus {

/// Follows each arm from frame to frame, by where it enters the picture.
class ArmTracks {
public:
    [[nodiscard]] std::vector<Arm> update(const Occlusion& occlusion, const ThumbnailScale& scale, Seconds time);

private:
    struct Track {
        Arm arm;
        Pixel resting_at;  ///< The tip's place when it last moved.
        Seconds moved{};
        Seconds seen{};
        Arm rest;    ///< As it last lay still,
        Pixel bulk;  ///< and where its centre was.
        Seconds rested = long_ago;
    };

    std::vector<Track> tracks_;
    Seconds updated_ = long_ago;
    int last_id_ = 0;
};

}  // namespace molus
