#pragma once

#include <optional>

#include "vision/lookout/thumbnail.h"

namespace molus {

// In stone diameters.
inline constexpr double fingers_reach = 1.5;  ///< A stone can be placed this far from what shows of the hand.
inline constexpr double work_reach = 3.2;     ///< From the figure: a stone two cells off is still a foul.

/// In maps of when each pixel last saw something, which hold seconds since the first frame: it never did.
inline constexpr float long_ago = -1e6F;

/// Follows the hand that has come to the figure until it leaves the picture, and tells it from hands that only rest.
class Worker {
public:
    /// Hands that are there from the start count as resting.
    Worker(ThumbnailScale scale, const cv::Mat1b& hands);

    /// For each frame, `now` seconds after the first. `seen_by_net` has hands that lie too still to be among `hands`.
    void follow(const cv::Mat1b& hands, const cv::Mat1b& seen_by_net, float now);
    /// Some of these hands are within `work_reach` of the figure, whose stones are at `spots`.
    void note_work(const cv::Mat1b& hands, std::span<const Pixel> spots);
    /// The work is done, and accounted for.
    void release();

    [[nodiscard]] bool is_in_view() const { return in_view_; }
    [[nodiscard]] const cv::Mat1b& mask() const { return mask_; }

private:
    /// Where a hand has lain since before the present work began.
    [[nodiscard]] cv::Mat1b resting_places() const;
    /// The hands that are not just resting there.
    [[nodiscard]] cv::Mat1b visitors(const cv::Mat1b& hands) const;
    /// A resting place that lies wholly under an arm reaching to the figure was that arm's own.
    void wake(const cv::Mat1b& reaching);

    ThumbnailScale scale_;
    cv::Mat1b mask_;
    cv::Mat1f last_covered_;
    cv::Mat1f last_bare_;  ///< When no hand lay here or close by.
    float now_ = 0;
    std::optional<float> work_began_;
    bool has_reached_ = false;  ///< It has been right over the figure.
    bool in_view_ = false;
};

}  // namespace molus
