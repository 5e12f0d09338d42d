#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "vision/frame.h"

namespace molus {

/// A queue for a busy reader: the newest frame, and enough older ones to leave no long gap in time.
///
/// After a long gap the referee reads the whole picture again. On a slow machine that causes the next long gap, and so
/// on for ever. With the frames in between, it catches up.
class Backlog {
public:
    /// With no spare frames, only the newest is kept.
    void add(Frame frame, std::size_t spare_frames) {
        constexpr Seconds longest_gap{0.4};
        const Seconds before_last = frames_.size() > 1 ? frames_[frames_.size() - 2].time : last_taken_;
        if (!frames_.empty() && frame.time - before_last <= longest_gap) {
            frames_.pop_back();
        } else if (frames_.size() > spare_frames) {
            frames_.clear();  // One long gap costs less than many.
        }
        frames_.push_back(std::move(frame));
    }

    /// The oldest.
    [[nodiscard]] std::optional<Frame> take() {
        if (frames_.empty()) {
            return std::nullopt;
        }
        Frame frame = std::move(frames_.front());
        frames_.pop_front();
        last_taken_ = frame.time;
        return frame;
    }

    [[nodiscard]] bool is_empty() const { return frames_.empty(); }
    void clear() { frames_.clear(); }

private:
    std::deque<Frame> frames_;
    Seconds last_taken_{};
};

}  // namespace molus
