#pragma once

#include <span>

#include "vision/frame.h"
#include "vision/pictures/advice.h"

namespace molus {

/// Follows the table before a game: first its empty middle, then the diamond that is laid there.
class Opening {
public:
    /// `bare` is the table without stones, if that is known, as from the game before.
    explicit Opening(cv::Mat bare = {}) : bare_(std::move(bare)) {}

    struct Look {
        Reading reading;
        bool lone_diamond = false;   ///< It lies alone, and was seen to arrive or is plain to see.
        std::vector<Advice> advice;  ///< As from `advise`, with the next step of laying the table.
    };

    [[nodiscard]] Look look(const cv::Mat& picture, std::span<const Colour> colours);

    /// The latest picture with an empty middle, for `Referee::assume_bare`. Empty if there has been none.
    [[nodiscard]] const cv::Mat& bare() const { return bare_; }

private:
    Detector detector_;
    cv::Mat bare_;
};

}  // namespace molus
