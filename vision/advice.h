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

/// Never empty: `all_is_well` stands alone when nothing else does.
[[nodiscard]] std::vector<Advice> advise(const cv::Mat& picture, const Reading& reading);

[[nodiscard]] std::string_view to_text(Advice advice);

}  // namespace molus
