#pragma once

#include <deque>

#include "vision/glance.h"
#include "vision/lookout/hands.h"

namespace molus {

/// The cheap work that is done on every frame: what moved, where the hands are, and how things looked before.
class Overview : public Surroundings {
public:
    /// `earlier` stands for the agreed picture until there is one.
    Overview(const Frame& frame, float stone_radius, Detector& detector, const cv::Mat& earlier);

    void update(const Frame& frame, std::span<const Pixel> figure, Detector& detector);
    /// Table and game match in the present frame, which holds these stones.
    void agree(std::vector<Stone> stones);
    /// The same, but the picture from before is kept: until the first move, it is what shows where that was made.
    void agree_on_opening();
    /// The camera has moved or the light has changed, so old pictures no longer compare pixel by pixel.
    void start_over();
    /// The stones have moved as one, so their pixels no longer compare with the agreed picture's.
    void note_knock() { agreed_in_place_ = false; }

    /// Spots in an area that stand out, where no stone lay when it was agreed.
    [[nodiscard]] std::vector<Pixel> new_spots(cv::Rect2f area) const;

    /// The bounds of what has plainly changed since it was agreed, apart from hands; the largest first.
    [[nodiscard]] std::vector<cv::Rect> changed_areas() const;

    [[nodiscard]] const ThumbnailScale& scale() const { return scale_; }
    [[nodiscard]] const cv::Mat3b& thumbnail() const { return recent_.back().thumbnail; }
    [[nodiscard]] const cv::Mat1b& moving() const { return moving_; }
    [[nodiscard]] const Hands& hands() const { return hands_; }
    [[nodiscard]] const CoverMap& cover() const { return cover_; }
    [[nodiscard]] const cv::Mat& agreed_picture() const { return agreed_picture_; }
    [[nodiscard]] bool is_blind() const { return blind_; }
    [[nodiscard]] float stone_radius() const { return stone_radius_; }

    [[nodiscard]] double distance_to_hand(Pixel pixel) const override { return hands_.distance_to_hand(pixel); }
    [[nodiscard]] bool worker_in_view() const override { return hands_.worker_in_view(); }
    [[nodiscard]] Seconds last_touched(Pixel pixel) const override { return hands_.last_touched(pixel); }
    [[nodiscard]] bool is_overlaid(Pixel pixel) const override;
    [[nodiscard]] bool looks_as_agreed(Pixel pixel) const override;
    [[nodiscard]] bool stands_out(Pixel pixel) const override;
    [[nodiscard]] ChangeTime time_of_change(Pixel pixel) const override;
    [[nodiscard]] double pattern_fit(const cv::Matx33d& agreed_to_present) const override;

private:
    struct Recent {
        cv::Mat3b thumbnail;
        Seconds time{};
        cv::Mat1b hands;
    };

    [[nodiscard]] const Change& change_since_agreed() const;

    float stone_radius_;
    ThumbnailScale scale_;
    cv::Mat picture_;
    std::deque<Recent> recent_;
    CoverMap cover_;
    Hands hands_;
    cv::Mat1b moving_;
    cv::Mat3b hands_found_in_;
    cv::Mat agreed_picture_;
    cv::Mat3b agreed_thumbnail_;
    std::vector<Stone> agreed_stones_;
    mutable std::optional<Change> since_agreed_;  ///< Worked out at most once a frame.
    bool agreed_in_place_ = true;
    bool blind_ = false;
};

}  // namespace molus
