#pragma once

#include "vision/lookout/overview.h"

namespace molus {

/// Decides when the detector is worth running, and on how much of the picture. A still table costs no looks at all.
class Lookout {
public:
    enum class Sight : std::uint8_t {
        blind,
        covered,   ///< A hand is over the figure, or the whole picture is changing.
        stirring,  ///< Something moves near the figure; it will be looked at shortly.
        unchanged,
        first_look,
        second_look,
    };

    /// `figure` is where its stones were last seen; empty if it has not been found.
    Sight watch(const Frame& frame, std::span<const Pixel> figure, Wish wish);
    /// The next frame is looked at even if nothing has changed.
    void look_again() { must_look_ = true; }

    /// The latest word on each part of the picture.
    [[nodiscard]] const std::vector<Stone>& stones() const { return stones_; }
    [[nodiscard]] const Plane& plane() const { return plane_; }
    [[nodiscard]] bool has_seen_whole() const { return whole_; }
    /// Only once a frame has been watched.
    [[nodiscard]] Overview& overview() { return *overview_; }

private:
    // When to look.
    [[nodiscard]] Sight look_if_worthwhile(const Frame& frame, std::span<const Pixel> figure, Wish wish);
    /// Whether the whole picture is changing. Once it has settled, the overview starts over and a survey is due.
    [[nodiscard]] bool follow_upheaval(Seconds time);
    /// Since the last whole look, and away from hands and whatever moves.
    [[nodiscard]] bool has_changed_beyond(const cv::Mat1b& zone) const;

    // The three kinds of look, the dearest first. Only a survey finds the stones' size anew.
    void survey(const Frame& frame);
    void look_at_whole(const Frame& frame);
    void look_at_figure(const Frame& frame, std::span<const Pixel> figure);
    /// Where a stone was, or something has appeared, the detector's second stage is asked even if its first saw
    /// nothing.
    void examine_likely_spots(const Frame& frame, std::span<const Pixel> figure);
    void seek_diamond_beside(const Frame& frame, Pixel spot);
    void take_whole(const Frame& frame, Detection detection);

    [[nodiscard]] bool has_overview_for(const Frame& frame) const;
    [[nodiscard]] std::optional<float> radius_of_new_stone(const Frame& frame);
    [[nodiscard]] float radius_at(Pixel spot) const;
    [[nodiscard]] float varied(float radius) const;

    Detector detector_;
    std::optional<Overview> overview_;
    std::vector<Stone> stones_;
    Plane plane_;
    float radius_ = 0;  ///< Of the stones, in pixels; 0 until one has been found.
    cv::Mat3b last_look_;
    cv::Mat3b last_whole_look_;
    Seconds looked_at_{};
    Seconds whole_looked_at_{};
    Seconds surveyed_at_{};
    std::optional<Seconds> upheaval_since_;
    int calm_looks_ = 0;  ///< Since anything changed near the figure.
    bool whole_ = false;
    bool must_look_ = false;
    bool must_survey_ = false;  ///< The view has been in upheaval since the last survey.
};

}  // namespace molus
