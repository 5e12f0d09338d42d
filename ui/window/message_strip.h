#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Warnings and news, one at a time. Each goes when it is pressed, or once there has been time to read it.
class MessageStrip {
public:
    /// One of the window's own, beside the session's.
    void add(Message message) { own_ = std::move(message); }
    void show(Scene& scene);

private:
    std::optional<Message> own_;
    std::optional<Message> shown_;
    std::chrono::steady_clock::time_point shown_since_;
};

}  // namespace molus
