#pragma once

#include "calibration/stone.h"
#include "datasets/simulator/materials.h"

namespace molus::simulator {

enum class Framing {
    close,  ///< A small crop crowded with stones, to train on stones.
    wide,   ///< Much of a table at low resolution, to train on hands.
    whole,  ///< What a family's camera sees: one set of stones at 720p, to measure on.
    small,  ///< The same at a quarter of the pixels, to calibrate on.
    bare,   ///< A small crop of a busy table with no stone on it, to train on what is no stone.
};

struct StillOrder {
    std::uint64_t seed = 0;
    Framing framing = Framing::close;
    bool unseen = false;  ///< Use the table and the make of stone that training never sees.
};

/// A picture and the truth about it.
struct Still {
    Image image;
    cv::Mat1f cover;
    /// Confidence is 1 for a stone that lies in view, 0.5 for one too covered to call, and 0 for a decoy: a coin,
    /// a fingernail, a stone in a hand or the gap between stones.
    std::vector<Stone> stones;
};

/// One table from one place, before any stone was laid and at later moments.
struct Sequence {
    Image bare;
    /// The `close` and `wide` framings have a second still, in which stones have come, gone, moved or been replaced.
    std::vector<Still> stills;
};

Sequence random_sequence(const StillOrder& order, const Materials& materials);

}  // namespace molus::simulator
