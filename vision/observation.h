#pragma once

#include "calibration/palette.h"
#include "calibration/plane.h"
#include "vision/frame.h"
#include "vision/referee_status.h"

namespace molus {

/// Before the first frame.
inline constexpr Seconds long_ago{-1e6};

/// A longer time between two frames is a gap in the film, in which moves can be made unseen.
inline constexpr Seconds longest_step{1.5};

/// Above this `Spot::presence`, a spot may yet turn out to hold a stone.
inline constexpr double faint_presence = -1;

/// A place on the table where a stone lies, or lay, or something like one.
struct Spot {
    int id = 0;  ///< Stays with the place, whatever is put there.
    Pixel centre;
    float radius = 0;
    double presence = 0;  ///< The log-likelihood of a stone against bare table, in nats.
    ColourLogProbs log_probs;
    int looks = 0;         ///< How many looks those two average, since the spot last changed.
    bool hidden = false;   ///< By a hand or a card. The other fields keep their last values.
    bool vouched = false;  ///< People have said what it is.

    Seconds touched = long_ago;    ///< When a hand was last close.
    Seconds changed = long_ago;    ///< When a stone here was last moved, however little.
    Seconds replaced = long_ago;   ///< When it was first seen with its present content.
    Seconds as_before = long_ago;  ///< When it was last seen with its old content.

    int colour_looks = 0;  ///< Those of `looks` that found a stone.

    /// Updates the running means.
    void add_look(double seen_presence, const ColourLogProbs& seen_log_probs);
    /// Inclusive, since a hand that is there at `time` has yet to leave.
    [[nodiscard]] bool is_touched_since(Seconds time) const { return touched >= time && touched > long_ago; }
    /// From 0 to 1.
    [[nodiscard]] double confidence() const;
    [[nodiscard]] bool is_sure() const { return confidence() >= sure_stone; }
    /// Whether it is surely one of a group of stones, such as the pool. A colourless one that was never seen to arrive
    /// is not: a set has one diamond, and a mottled cloth has many marks that look like it.
    [[nodiscard]] bool counts_as_neighbour() const;
};

/// Converts the detector's confidence to `Spot::presence`, clamped so that no single look dominates.
[[nodiscard]] double presence_of(double confidence);

struct Arm {
    int id = 0;   ///< The same for as long as it stays in the picture.
    Pixel entry;  ///< Where it crosses the picture's edge.
    Pixel tip;
    bool moving = false;
};

/// The table at one moment, in the pixels of its `TableModel`. It holds no picture, so a trace of observations replays
/// with no video.
struct Observation {
    Seconds time{};
    std::optional<Hindrance> hindrance;
    bool occluded = false;  ///< Something moves over the figure, or it has changed and has not been read yet.
    std::vector<Arm> arms;

    // The rest is set only if the detector has looked.
    bool looked = false;
    Plane plane;
    cv::Matx33d knock = cv::Matx33d::eye();  ///< Takes the table's pixels at the look before to this one's.
    std::vector<Spot> spots;
    bool started_over = false;  ///< The earlier pictures and spots were dropped, so no change shows.
};

/// Applies a homography.
[[nodiscard]] Pixel transform_point(Pixel pixel, const cv::Matx33d& map);

/// The tracker's feedback to the observer.
struct Focus {
    struct Member {
        Pixel pixel;
        int spot = 0;
        Colour colour{};
    };

    std::vector<Member> figure;  ///< Empty until it has been found.
    bool unsure = false;         ///< Another look at an unchanged table would help.
    bool seen_once = false;      ///< No verdict can come until the table has been looked at again.
    bool awaits_hand = false;    ///< A foul or other trouble is pending until the hand that caused it leaves.

    [[nodiscard]] bool holds(const Spot& spot) const;
};

}  // namespace molus
