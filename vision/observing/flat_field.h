#pragma once

#include <opencv2/core/mat.hpp>

namespace molus {

/// Flat-field correction of the bands that a flickering lamp makes with a rolling shutter. They would look like arms.
class FlatField {
public:
    FlatField() = default;
    /// Gives each row, or each column, the brightness that it has in the registered reference. `cover` is left out.
    FlatField(const cv::Mat3b& thumbnail, const cv::Mat3b& reference, const cv::Mat1b& cover);

    /// Of any size. With no bands it is the picture itself.
    [[nodiscard]] cv::Mat applied_to(const cv::Mat& picture) const;

private:
    cv::Mat1f gains_;  ///< One column or one row.
};

/// How often a profile swings from above `depth` to below its negative, or back.
[[nodiscard]] int swings_in(const cv::Mat1f& profile, float depth);

}  // namespace molus
