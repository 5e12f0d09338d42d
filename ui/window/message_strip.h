#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Warnings and news, one at a time. Each goes when it is pressed, when people leave the screen that it was shown on,
/// or once there has been time to read it.
class MessageStrip {
public:
    /// A message from the window itself. It is shown before the session's.
    void add(Message message) { own_ = std::move(message); }
    /// Lays the strip out at the top of `room` and takes its input. False if there is nothing to show. `screen` is a
    /// number that changes with the screen. Call it before the screen's controls, so that it gets presses where it
    /// overlaps them.
    bool follow(Scene& scene, Box room, int screen);
    void paint() const;
    /// A change of screen dismisses the message only after a press, since otherwise nobody may have read it.
    void note_press() { pressed_since_ = true; }

private:
    void dismiss(Scene& scene, const Message& message);

    std::optional<Message> own_;
    std::optional<Message> shown_;
    Box strip_;
    std::uint64_t dismissed_ = 0;
    Motion::Time shown_since_;
    int shown_on_ = 0;
    bool pressed_since_ = false;
};

}  // namespace molus
