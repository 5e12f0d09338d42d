#pragma once

#include <chrono>
#include <optional>

namespace molus {

/// The clock for animations and time-outs. A query about an unfinished one schedules the next frame, so the window
/// sleeps while nothing moves.
class Motion {
public:
    using Seconds = std::chrono::duration<double>;
    using Time = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

    void begin_frame(Time now, bool animated);

    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] bool is_animated() const { return animated_; }
    /// From 0 at `start` to 1 after `length`. With animation off it is always 1.
    [[nodiscard]] float progress(Time start, Seconds length);
    /// Whether less than `length` has passed since `start`, with animation on or off.
    [[nodiscard]] bool lasts(Time start, Seconds length);

    /// Whether an animation is running in this frame.
    [[nodiscard]] bool is_moving() const { return moving_; }
    /// How long the window may sleep before the next frame is due.
    [[nodiscard]] Seconds rest() const { return rest_; }

private:
    static constexpr Seconds longest_rest{1};
    static constexpr Seconds frame_length{1.0 / 30};

    Time now_;
    Seconds rest_ = longest_rest;
    bool animated_ = true;
    bool moving_ = false;
};

/// Times a gesture, such as a long press. A stall counts as only one slow frame, since the release may be queued behind
/// it.
class Stopwatch {
public:
    /// Once a frame: how much of `length` has passed, from 0 to 1. It keeps the window awake until then.
    float share_of(Motion::Seconds length, Motion& motion);

private:
    std::optional<Motion::Time> last_frame_;
    Motion::Seconds run_{};
};

/// Smoothstep, from 0 to 1.
[[nodiscard]] constexpr float eased(float progress) {
    return progress * progress * (3 - 2 * progress);
}

/// Given a value in every frame, it returns the time at which the value last changed.
template <typename Value>
class ChangeTimer {
public:
    Motion::Time since(const Value& value, const Motion& motion) {
        if (value_ != std::optional<Value>(std::in_place, value)) {
            value_.emplace(value);
            since_ = motion.now();
        }
        return since_;
    }

private:
    std::optional<Value> value_;
    Motion::Time since_;
};

}  // namespace molus
