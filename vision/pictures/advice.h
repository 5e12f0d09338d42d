#pragma once

#include <string_view>
#include <vector>

#include "vision/reading.h"

namespace molus {

/// What is wrong with the set-up, the most pressing first.
enum class Advice : std::uint8_t {
    too_dark,
    out_of_focus,
    too_far,
    too_flat,
    glare,
    no_diamond,
    near_edge,
    colours_alike,  ///< `Reading::confusable` says which.
    all_is_well,
};

/// The measurements that advice rests on. One that the picture does not allow is empty.
struct ViewQuality {
    double brightness = 0;               ///< 0 to 255: of the brightest stones, or fiftieth of the picture.
    std::optional<double> stone_pixels;  ///< The usual stone's width.
    std::optional<double> blur_radii;    ///< The standard deviation of the blur, in stone radii.
    double glare_share = 0;              ///< Of the stones, those that lie in a reflection.
    std::optional<double> margin_radii;  ///< From the figure to the nearest edge, in stone radii.
};

[[nodiscard]] ViewQuality measure_view(const cv::Mat& picture, const Reading& reading);

/// Never empty: `all_is_well` stands alone when nothing else does.
[[nodiscard]] std::vector<Advice> advise(const cv::Mat& picture, const Reading& reading);

[[nodiscard]] std::string_view to_text(Advice advice);

}  // namespace molus
