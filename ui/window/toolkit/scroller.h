#pragma once

#include <optional>

#include "ui/window/toolkit/controls.h"

namespace molus {

/// Scrolls a layer that is taller than the window, by a dragging finger or by the wheel.
class Scroller {
public:
    [[nodiscard]] float offset() const { return offset_; }
    /// After the layer has been shown. It paints the bar.
    void follow(const Input& input, const Controls& controls, float range);
    /// A press that hits nothing may be the start of a drag, so it counts only once it has ended without one.
    [[nodiscard]] Press judge(const Input& input, Press press);

private:
    float offset_ = 0;
    std::optional<float> held_at_;  ///< How far down the layer.
    bool is_dragged_ = false;
    bool missed_ = false;
};

}  // namespace molus
