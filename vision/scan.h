#pragma once

#include <span>

#include "vision/reading.h"

namespace molus {

/// Names the detected stones from one to eight colours, and finds the figure among them.
[[nodiscard]] Reading interpret(const Detection& detection, cv::Size picture_size, std::span<const Colour> colours);

/// Reads a picture of which nothing is known but the set's colours.
[[nodiscard]] Reading scan(Detector& detector, const cv::Mat& picture, std::span<const Colour> colours);

/// The four colours that the stones in view seem to have, if they fall into four groups.
[[nodiscard]] std::optional<std::array<Colour, 4>> propose_colours(const Reading& reading);

}  // namespace molus
