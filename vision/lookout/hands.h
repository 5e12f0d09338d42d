#pragma once

#include <span>

#include "vision/detection/detector.h"
#include "vision/frame.h"
#include "vision/lookout/bare_table.h"
#include "vision/lookout/worker.h"

namespace molus {

/// If so much of the picture changes and is no hand, the camera has moved or the light is another.
inline constexpr double upheaval_share = 0.2;

/// Finds the hands in each thumbnail, and remembers where they have been.
///
/// The net alone would take a stain for a hand and miss an odd sleeve; a difference from the bare table alone would
/// count every shadow. So a hand is what the net sees where the picture has changed, or any solid change that reaches
/// in from the picture's edge.
class Hands {
public:
    Hands(ThumbnailScale scale, const cv::Mat3b& thumbnail, const CoverMap& cover, Seconds time);

    /// `moving` marks what changed since the frame before. With no `cover`, the net's last word stands.
    void update(const cv::Mat3b& thumbnail, const cv::Mat1b& moving, const CoverMap* cover, Seconds time);
    /// Marks the hands that have come to the figure, whose stones are at `spots`.
    void note_work(std::span<const Pixel> spots);
    /// The work is done, and accounted for.
    void release() { worker_.release(); }
    /// The whole picture has changed, so this is what the bare table looks like now.
    void start_over(const cv::Mat3b& thumbnail);
    /// Nothing could be seen, so anything may have been touched.
    void touch_everything();

    [[nodiscard]] double distance_to_hand(Pixel pixel) const;
    [[nodiscard]] bool worker_in_view() const { return worker_.is_in_view(); }
    [[nodiscard]] Seconds last_touched(Pixel pixel) const;
    /// The share of the picture that differs from the bare table without the net calling it a hand.
    [[nodiscard]] double strange_share() const { return strange_share_; }
    [[nodiscard]] const cv::Mat1b& mask() const { return mask_; }

private:
    [[nodiscard]] cv::Mat1b hands_among(const cv::Mat1b& candidates, const cv::Mat3b& thumbnail,
                                        const cv::Mat3b& bare) const;
    void learn_bare_table(const cv::Mat3b& thumbnail, const Change& change);
    /// Since the first frame, which keeps a float exact enough.
    [[nodiscard]] float clock() const { return static_cast<float>((now_ - start_).count()); }

    ThumbnailScale scale_;
    Seconds start_;
    Seconds now_;
    BareTable bare_table_;
    cv::Mat1b net_;            ///< Where the net sees a hand.
    cv::Mat1b suspected_;      ///< Where it half sees one.
    cv::Mat1b confirmed_;      ///< The part of `net_` which has been seen to arrive or to move.
    cv::Mat1b carried_over_;   ///< Hands that were in view when the bare table was taken anew, and so are part of it.
    cv::Mat1b settled_hands_;  ///< Where hands were before the whole picture began to change.
    cv::Mat1b mask_;
    cv::Mat1f distance_;  ///< To the mask, in pixels; empty if there is no hand.
    cv::Mat1f last_moved_;
    cv::Mat1f last_touched_;
    Worker worker_;
    float drifted_at_ = 0;
    double strange_share_ = 0;
};

}  // namespace molus
