#pragma once

#include <deque>
#include <optional>

#include "ui/window/scene.h"
#include "ui/window/toolkit/passcode.h"

namespace molus {

/// Locks the keys and the mouse once most presses hit nothing, as a toddler's do. The referee goes on.
class KeyLock {
public:
    /// Once a frame. True if they have just been locked.
    bool note(Press press, Motion::Time time, bool game_has_just_ended);
    [[nodiscard]] bool is_locked() const { return locked_; }
    /// The strip that says so, and takes the code that unlocks them.
    void show(Controls& controls, Box strip);

private:
    std::deque<std::pair<Press, Motion::Time>> latest_;
    std::optional<Motion::Time> ended_;
    Passcode code_;
    bool locked_ = false;
};

}  // namespace molus
