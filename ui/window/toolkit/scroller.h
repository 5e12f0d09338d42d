#pragma once

#include <optional>

#include "ui/window/toolkit/controls.h"
#include "ui/window/toolkit/paint.h"

namespace molus {

/// Tracks a drag that began inside a box. Once it has moved, it no longer counts as a press.
class Swipe {
public:
    /// Once a frame: how far it has moved since the last one.
    ImVec2 follow(Controls& controls, Box box);

private:
    std::optional<ImVec2> last_;
    bool is_moving_ = false;
};

/// What a list keeps from one frame to the next.
struct Scroller {
    float offset = 0;
    Swipe swipe;
};

/// Whatever is shown while it lives is clipped to the box, and scrolled by a swipe, the wheel or the keyboard's focus.
class ScrolledList {
public:
    ScrolledList(Controls& controls, Scroller& scroller, Box box, float content_height);
    ~ScrolledList();
    ScrolledList(const ScrolledList&) = delete;
    ScrolledList& operator=(const ScrolledList&) = delete;

    /// Where the content lies. It is as tall as the box if that is taller.
    [[nodiscard]] Box room() const { return {box_.x, box_.y - scroller_.offset, box_.width, box_.height + range_}; }

private:
    Controls& controls_;
    Scroller& scroller_;
    Box box_;
    float range_;
    Clipped clipped_;
};

}  // namespace molus
