#pragma once

#include <deque>

#include "vision/lookout/hands.h"
#include "vision/tracking/glance.h"

namespace molus {

/// The cheap work that is done on every frame: what moved, where the hands are, and how things looked before.
class Scene : public Surroundings {
public:
    Scene(const Frame& frame, float stone_radius, Detector& detector);

    void update(const Frame& frame, std::span<const Pixel> figure, Detector& detector);
    /// Table and game match in the present frame.
    void agree();
    /// The camera has moved or the light has changed, so old pictures no longer compare pixel by pixel.
    void start_over();

    [[nodiscard]] const ThumbnailScale& scale() const { return scale_; }
    [[nodiscard]] const cv::Mat3b& thumbnail() const { return recent_.back().thumbnail; }
    [[nodiscard]] const cv::Mat1b& moving() const { return moving_; }
    [[nodiscard]] const Hands& hands() const { return hands_; }
    [[nodiscard]] const CoverMap& cover() const { return cover_; }
    [[nodiscard]] bool is_blind() const { return blind_; }
    [[nodiscard]] float stone_radius() const { return stone_radius_; }

    [[nodiscard]] double distance_to_hand(Pixel pixel) const override { return hands_.distance_to_hand(pixel); }
    [[nodiscard]] bool worker_in_view() const override { return hands_.worker_in_view(); }
    [[nodiscard]] Seconds last_touched(Pixel pixel) const override { return hands_.last_touched(pixel); }
    [[nodiscard]] bool is_overlaid(Pixel pixel) const override;
    [[nodiscard]] bool looks_as_agreed(Pixel pixel) const override;
    [[nodiscard]] Seconds first_seen(Pixel pixel) const override;
    [[nodiscard]] double pattern_fit(const cv::Matx33d& agreed_to_present) const override;

private:
    struct Recent {
        cv::Mat3b thumbnail;
        Seconds time{};
    };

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
    bool agreed_in_place_ = false;
    bool blind_ = false;
};

}  // namespace molus
