#pragma once

#include "vision/observing/arms.h"
#include "vision/observing/flat_field.h"
#include "vision/observing/registration.h"
#include "vision/observing/spots.h"

namespace molus {

/// Turns frames into observations, and keeps the model of the table.
///
/// Each frame's thumbnail is registered and compared with the settled table. Only what has changed, or has been under
/// a hand by the figure, is looked at closely. So a still table costs no net at all.
class Observer {
public:
    explicit Observer(std::span<const Colour> colours, Detector detector = {})
        : detector_(std::move(detector)), table_{.palette = Palette(colours)} {}

    /// Before the first frame: the table as it lay before the diamond was laid. It is dropped if it shows another.
    void assume_bare(const cv::Mat& picture);
    [[nodiscard]] Observation observe(const Frame& frame, const Focus& focus);

    /// Updates the palette from a figure that table and game agree on, and from pool stones of a confident colour.
    void learn_colours(const Focus& focus);
    /// People say what lies at this pixel. The next frame is looked at.
    void vouch(Pixel centre, std::optional<Colour> colour);
    /// Takes back the last of those.
    void withdraw();
    /// Keeps only the bare table, so that every stone is found and read anew. `flip` mirrors it left to right.
    void read_afresh(bool flip);
    void look_again() { change_seen_at_ = Seconds::max(); }

    /// Whether the last frame showed no moving hand, and no look is due.
    [[nodiscard]] bool is_idle() const { return is_idle_; }
    [[nodiscard]] const TableModel& table() const { return table_; }
    [[nodiscard]] const SpotMap& spots() const { return spots_; }
    [[nodiscard]] CoverMap cover() const;

private:
    /// The state that is kept at thumbnail resolution.
    struct Thumbnails {
        explicit Thumbnails(const cv::Mat3b& first)
            : settled(first),
              changes(first.size()),
              unread(first.size(), 255),
              laid(cv::Mat1b::zeros(first.size())),
              near_fingers(laid.clone()) {}

        cv::Mat3b settled;
        ChangeMap changes;
        cv::Mat1b unread;        ///< What has changed, or was passed over by a hand, since it was last looked at.
        cv::Mat1b laid;          ///< Where a stone may have been laid since the hands were last still.
        cv::Mat1b near_fingers;  ///< Where fingertips have been since then. Used only before the first move.
    };

    /// What people say lies at a pixel.
    struct Label {
        Pixel centre;
        std::optional<Colour> colour;
    };

    /// What a label has overwritten.
    struct LabelUndo {
        Palette palette;
        SpotMap::Entry spot;
    };

    [[nodiscard]] ThumbnailScale scale() const;
    [[nodiscard]] float radius_at(Pixel pixel) const;
    /// Takes the frame for the bare table, and forgets every stone.
    void start_over();
    /// A frame that has long seemed covered may show the table from a new viewpoint, or in another light.
    void start_over_if_stones_show(const Focus& focus);
    /// Warps the table model into the present frame's pixels, once the camera has moved far.
    void anchor_to_frame();
    void follow_camera(const cv::Mat3b& thumbnail);
    /// False if the frame is too dark to be compared.
    [[nodiscard]] bool segment(const cv::Mat3b& thumbnail);
    /// The thumbnail mask to run the detector on, if a look is due. All zeros means that only spots are re-examined.
    /// Also sets the observation's `occluded` and `hindrance`.
    [[nodiscard]] std::optional<cv::Mat1b> plan_look(const Focus& focus, Observation& observation);
    void look(const cv::Mat1b& region, const Focus& focus);
    void take_label(const Label& label);
    /// The frame in the table's pixels and light, but only in these boxes of the thumbnail.
    [[nodiscard]] cv::Mat registered(std::span<const cv::Rect> boxes);
    /// Estimates the stones' radius only from what a hand has laid, so that clutter has no vote. True if it changed.
    bool learn_size();
    void set_stone_radius(float pixels);
    void update_settled(const cv::Mat& frame, const cv::Mat1b& region, std::span<const cv::Rect> boxes);
    /// Once the hands are still, both pictures take the frame wherever no stone lies, and its shadows everywhere.
    void update_bare(const Focus& focus);
    void take_reference();

    Detector detector_;
    TableModel table_;
    Registration registration_;
    FlatField flat_field_;
    ArmTracker arms_;
    SpotMap spots_;
    std::optional<Thumbnails> thumbnails_;

    std::vector<Label> labels_;  ///< For the next look.
    std::optional<LabelUndo> label_undo_;

    Frame frame_;
    cv::Mat3b segmented_;  ///< The latest thumbnail that the segmenter was run on.
    cv::Mat3b warped_;
    cv::Matx33d knock_ = cv::Matx33d::eye();  ///< Since the last look.
    bool colours_confirmed_ = false;
    bool is_idle_ = false;
    bool started_over_ = false;  ///< Since the last look.
    int looks_ = 0;
    std::optional<Seconds> lost_since_;
    Seconds change_seen_at_ = Seconds::max();  ///< Of the latest look at a change. The maximum forces a look.
    Seconds compared_at_{};
    Seconds looked_at_ = long_ago;
    Seconds updated_at_ = long_ago;   ///< The bare table.
    Seconds surveyed_at_ = long_ago;  ///< For stones, in a picture that is nothing like the table.
    Seconds clear_at_{};              ///< When the figure last lay uncovered.
};

}  // namespace molus
