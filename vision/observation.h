#pragma once

#include "calibration/palette.h"
#include "calibration/plane.h"
#include "vision/frame.h"
#include "vision/referee_status.h"

namespace molus {

/// Before the first frame.
inline constexpr Seconds long_ago{-1e6};

/// Between two frames. In a longer gap, moves can be made unseen.
inline constexpr Seconds longest_step{1.5};

/// A place on the table where a stone lies, or lay, or something like one.
struct Spot {
    int id = 0;  ///< Stays with the place, whatever is put there.
    Pixel centre;
    float radius = 0;
    double presence = 0;  ///< The log-likelihood of a stone against bare table, in nats.
    ColourLogProbs log_probs;
    int looks = 0;         ///< That these two are the mean of, since it last changed.
    bool hidden = false;   ///< By a hand or a card. The rest is as it was last seen.
    bool vouched = false;  ///< People have said what it is.

    Seconds touched = long_ago;    ///< When a hand was last close.
    Seconds changed = long_ago;    ///< When a stone here was last moved, however little.
    Seconds replaced = long_ago;   ///< When it was first seen to hold another thing than before.
    Seconds as_before = long_ago;  ///< When it was last seen without that thing.

    int colour_looks = 0;  ///< Those of `looks` that found a stone.

    /// Takes the mean with one more look.
    void add_look(double seen_presence, const ColourLogProbs& seen_log_probs);
    /// A hand that is there at that very frame has yet to leave, so it counts too.
    [[nodiscard]] bool is_touched_since(Seconds time) const { return touched >= time && touched > long_ago; }
    /// From 0 to 1.
    [[nodiscard]] double confidence() const;
    [[nodiscard]] bool is_sure() const { return confidence() >= sure_stone; }
};

/// What the detector's confidence says of a stone's presence. One look can prove only so much.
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
};

/// Where a homography takes a pixel.
[[nodiscard]] Pixel carried(Pixel pixel, const cv::Matx33d& map);

/// What the observer is told of the game.
struct Focus {
    struct Member {
        Pixel pixel;
        int spot = 0;
        Colour colour{};
    };

    std::vector<Member> figure;  ///< Empty until it has been found.
    bool unsure = false;         ///< Another look at an unchanged table would help.
    bool awaits_hand = false;    ///< The table is wrong, and nothing is told until the hand that made it so has left.

    [[nodiscard]] bool holds(const Spot& spot) const;
};

}  // namespace molus
