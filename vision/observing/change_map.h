#pragma once

#include "vision/detection/detector.h"
#include "vision/observation.h"
#include "vision/observing/thumbnail.h"

namespace molus {

/// In a longer step between frames, a hand can come and go unseen.
inline constexpr Seconds quickest_reach{0.45};

/// For each pixel of the table's thumbnail: whether it is covered or has changed, and since when.
class ChangeMap {
public:
    explicit ChangeMap(cv::Size size);

    /// The segmenter's answer for a new frame.
    void set(const Segmentation& segmentation, const ThumbnailScale& scale);
    /// Once for each frame. `step` is the time since the one before.
    void advance(Seconds time, Seconds step, const ThumbnailScale& scale);
    /// The settled picture has taken these pixels from the frame.
    void absorb(const cv::Mat1b& mask) { changed_.setTo(0, mask); }

    [[nodiscard]] const cv::Mat1b& cover() const { return cover_; }
    /// The cover at a lower threshold, which includes a hand of the table's colour.
    [[nodiscard]] cv::Mat1b possible_cover() const;
    /// The same, without faint covers that have lain still for long. Those are changes of light. While a foul
    /// `awaits_hand`, one may be that hand, of the table's own colour, so it is kept longer.
    [[nodiscard]] cv::Mat1b lasting_cover(Seconds now, bool awaits_hand, const ThumbnailScale& scale) const;
    /// Where a cover has just come or gone.
    [[nodiscard]] const cv::Mat1b& moving() const { return moving_; }
    /// Uncovered, and not as in the settled picture.
    [[nodiscard]] const cv::Mat1b& changed() const { return changed_; }
    /// The part of `changed` that first changed after this time.
    [[nodiscard]] cv::Mat1b changed_after(Seconds time) const { return changed_ & (first_changed_ > time.count()); }

    /// The segmenter's highest logit within so many pixels, but no more than zero if none of them is in `cover`.
    [[nodiscard]] double cover_logit(cv::Point at, int reach) const;
    [[nodiscard]] Seconds last_touched(cv::Point at) const { return Seconds(last_touched_(at)); }
    [[nodiscard]] Seconds last_unchanged(cv::Point at) const { return Seconds(last_unchanged_(at)); }
    /// The first time seen changed after `last_unchanged`, or infinity.
    [[nodiscard]] Seconds first_changed(cv::Point at) const { return Seconds(first_changed_(at)); }

private:
    cv::Mat1f cover_logits_;
    cv::Mat1b cover_;
    cv::Mat1b cover_before_;
    cv::Mat1b moving_;
    cv::Mat1b changed_;
    bool is_new_ = false;
    cv::Mat1d last_touched_;
    cv::Mat1d last_uncovered_;
    cv::Mat1d last_unchanged_;
    cv::Mat1d first_changed_;
};

}  // namespace molus
