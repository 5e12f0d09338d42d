#pragma once

#include <opencv2/core/mat.hpp>

namespace molus {

/// Flat-field correction: the gains that bring a frame to the light of a reference. They undo another exposure or white
/// balance, and the bands that a flickering lamp makes with a rolling shutter.
class FlatField {
public:
    /// From a frame's thumbnail and the registered reference. `cover` is left out, and so is the `margin` of the frame
    /// that the reference does not reach.
    void fit(const cv::Mat3b& thumbnail, const cv::Mat3b& reference, const cv::Mat1b& cover, const cv::Mat1b& margin);

    /// One area of a picture of any size. With neutral gains the pixels are not copied.
    [[nodiscard]] cv::Mat applied_to(const cv::Mat& picture, cv::Rect area) const;
    [[nodiscard]] cv::Mat applied_to(const cv::Mat& picture) const { return applied_to(picture, {{}, picture.size()}); }

    /// Whether the gains are too near 1 to be applied.
    [[nodiscard]] bool is_neutral() const;
    /// Whether the frame has so little of the reference's light that something must be over the lens.
    [[nodiscard]] bool is_dark() const;
    /// Whether the gains are so large that the reference should be relit, as when it was taken before exposure settled.
    [[nodiscard]] bool is_far_off() const;
    /// Resets the channel gains to 1, and gives the gains by which the caller must multiply the reference.
    cv::Scalar adopt_light();

private:
    /// The factor, from 1 up, by which the frame's light differs in the channel where it does most.
    [[nodiscard]] float change_of_light() const;

    cv::Mat1f band_gains_;  ///< One column, one row or nothing.
    cv::Vec3f channel_gains_ = cv::Vec3f::all(1);
};

/// How often a profile swings from above `depth` to below its negative, or back.
[[nodiscard]] int swings_in(const cv::Mat1f& profile, float depth);

}  // namespace molus
