#pragma once

#include <string_view>
#include <vector>

#include "vision/reading.h"

namespace molus {

/// What is wrong with the set-up, or that nothing is.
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
    low_lamp,
    burnt_out,
    busy_table,
    unclear,  ///< Stones are in doubt, for no reason that can be measured.
    banding,  ///< One picture can't show it: see `BandingMeter`.
    // The steps of laying the table: see `Opening`.
    clear_middle,
    lay_diamond,
    lift_diamond,
};

[[nodiscard]] inline bool is_step_of_laying(Advice advice) {
    return advice >= Advice::clear_middle;
}

/// The measurements that advice rests on. One that the picture does not allow is empty.
struct ViewQuality {
    double brightness = 0;               ///< 0 to 255: of the brightest stones, or fiftieth of the picture.
    std::optional<double> stone_pixels;  ///< The usual stone's width.
    std::optional<double> blur_radii;    ///< The standard deviation of the blur, in stone radii.
    double glare_share = 0;              ///< Of the stones, those that lie in a reflection.
    std::optional<double> margin_radii;  ///< From the figure to the nearest edge, in stone radii.
    double far_shadow = 0;               ///< The share of light lost well beyond the stones, on their darkest side.
    double burnt_share = 0;              ///< Of the stones, those that are pure white from rim to rim.
    double busyness = 0;     ///< The table's contrast at the scale of half a stone, as a share of its brightness.
    double doubt_share = 0;  ///< Doubtful stones and near misses, for each stone.
};

[[nodiscard]] ViewQuality measure_view(const cv::Mat& picture, const Reading& reading);

/// The most pressing first. Never empty: `all_is_well` stands alone when nothing else does.
/// `next_step` of laying the table takes the place of `no_diamond`. Beside the bare table, no pattern hides a stone.
[[nodiscard]] std::vector<Advice> advise(const cv::Mat& picture, const Reading& reading,
                                         std::optional<Advice> next_step = {}, bool has_bare_table = false);

[[nodiscard]] std::string_view to_text(Advice advice);

}  // namespace molus
