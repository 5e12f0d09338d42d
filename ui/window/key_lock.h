#pragma once

#include <deque>
#include <optional>

#include "ui/window/scene.h"
#include "ui/window/toolkit/passcode.h"

namespace molus {

/// Locks the keys and the mouse once most presses hit nothing, as a toddler's do. The referee goes on.
class KeyLock {
public:
    /// Call it once a frame. True if the input has just been locked.
    bool note(Press press, Motion::Time time, bool game_has_just_ended);
    [[nodiscard]] bool is_locked() const { return locked_; }
    /// Shows the notice of the lock, with the passcode that lifts it.
    void show(Controls& controls, Box strip);

private:
    std::deque<std::pair<Press, Motion::Time>> latest_;
    std::optional<Motion::Time> ended_;
    Passcode code_;
    bool locked_ = false;
};

}  // namespace molus
