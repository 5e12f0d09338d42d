#pragma once

#include "vision/observing/arms.h"
#include "vision/observing/knock.h"

namespace molus {

/// Turns frames into observations. It runs the detector only where and when that is worth it, so a still table costs
/// no looks at all.
class Observer {
public:
    explicit Observer(std::span<const Colour> colours) : spots_(colours) {}

    [[nodiscard]] Observation observe(const Frame& frame, const Focus& focus);

    /// Table and game agree on this figure.
    void learn_colours(const Focus& focus) { spots_.learn_colours(focus); }
    /// People say what lies at this pixel. The next frame is looked at.
    void vouch(Pixel pixel, std::optional<Colour> colour);
    void look_again() { must_look_ = true; }

    /// Whether the last frame showed no hand and no movement, and no look is due.
    [[nodiscard]] bool is_idle() const;
    [[nodiscard]] const SpotMap& spots() const { return spots_; }
    [[nodiscard]] const Plane& plane() const { return pose_.plane; }
    [[nodiscard]] const CoverMap& hands() const { return hands_; }

private:
    enum class Look : std::uint8_t { none, again, figure, whole };

    /// All that is kept in thumbnails, and so goes when the picture's size changes.
    struct Watch {
        explicit Watch(const Frame& frame);

        ThumbnailScale scale;
        Occlusion occlusion;
        ArmTracks arms;
        Recall recall;
        cv::Mat1b unread;  ///< What has changed or been covered since the detector last looked there.
    };

    [[nodiscard]] View view() const { return {frame_, watch_->scale, watch_->occlusion, watch_->recall}; }
    [[nodiscard]] Look choose_look(const Focus& focus, Observation& observation);
    void look(Look kind, const Focus& focus, Observation& observation);
    [[nodiscard]] std::vector<Stone> read_whole(const Focus& focus);
    void follow_knock(std::vector<Stone>& stones, Observation& observation);
    void examine_news(cv::Rect2f area);
    /// Clear glass can be all but invisible, and the first stone that was laid away from the pool tells where to look.
    void seek_diamond();
    [[nodiscard]] Stone examine(Pixel centre, float radius);
    [[nodiscard]] float varied(float radius) const;
    [[nodiscard]] float radius_at(Pixel pixel) const;

    Detector detector_;
    SpotMap spots_;
    std::optional<Watch> watch_;
    Frame frame_;
    CameraPose pose_;
    CoverMap hands_;
    cv::Point2f sway_at_look_;
    bool knows_size_ = false;
    bool must_look_ = true;
    bool was_blind_ = false;
    int calm_looks_ = 0;  ///< Since anything changed near the figure.
    Seconds moved_at_ = long_ago;
    Seconds looked_at_ = long_ago;
    Seconds whole_looked_at_ = long_ago;
    Seconds clear_at_{};  ///< When the figure last lay uncovered.
};

}  // namespace molus
