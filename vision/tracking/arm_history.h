#pragma once

#include <deque>

#include "vision/observation.h"
#include "vision/tracking/policy.h"

namespace molus {

/// The arm that changed a spot.
struct HandContact {
    int arm = 0;
    std::optional<double> bearing;  ///< Of its owner, as in `Seating`; none if too little of it showed.
    Seconds time{};                 ///< When its fingers were there.
    Seconds dwell{};                ///< For how long they were close.
};

/// The recent positions of the tracked arms.
class ArmHistory {
public:
    void add(const Observation& observation);
    /// Moves them by a homography.
    void warp(const cv::Matx33d& map);

    /// The arm whose fingers came closest to a pixel between these times, if any came close.
    [[nodiscard]] std::optional<HandContact> contact_at(Pixel pixel, Seconds from, Seconds until,
                                                        const Plane& plane) const;
    /// The arm that made a spot's latest change. The table last lay still at `since`.
    [[nodiscard]] std::optional<HandContact> contact_with(const Spot& spot, Seconds since, const Plane& plane) const;
    /// Where the arms that moved between these times came from, if that was one side.
    [[nodiscard]] std::optional<double> bearing_between(Seconds from, Seconds until, const Plane& plane) const;
    [[nodiscard]] Seconds last_seen(const HandContact& contact, const Plane& plane) const;
    [[nodiscard]] bool has_moved(const Arm& arm, Seconds since) const;
    /// Whether an arm that is now in view may have made this contact at this pixel.
    [[nodiscard]] bool took_part(const Arm& arm, const HandContact& contact, Pixel pixel, const Plane& plane) const;
    /// Whether the arm lies where one was resting before the contact, and a second arm was in view to make it, or the
    /// one that made it has been out of view since.
    [[nodiscard]] bool was_bystander(const Arm& arm, const HandContact& contact, const Plane& plane) const;
    /// Which of these pixels a finger has come to and rested on since then, if it was plainly one of them.
    [[nodiscard]] std::optional<std::size_t> pointed_at(const std::vector<Pixel>& pixels, Seconds since,
                                                        const Policy& policy, const Plane& plane) const;

private:
    struct Sample {
        Arm arm;
        Seconds time{};
        Seconds lasted{};
        bool then_lost = false;  ///< The next frame did not show this arm.
    };

    std::deque<Sample> samples_;
    Seconds latest_ = long_ago;
};

/// In stone diameters, from a pixel to the nearest point between an arm's entry and its tip.
[[nodiscard]] double distance_to(const Arm& arm, Pixel pixel, const Plane& plane);

}  // namespace molus
