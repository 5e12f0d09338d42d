#pragma once

#include <functional>

#include "calibration/table_model.h"
#include "vision/observing/change_map.h"

namespace molus {

/// The inputs of one look, besides the stones that the detector found.
struct LookContext {
    Seconds time{};
    Seconds last_look = long_ago;
    const ThumbnailScale& scale;
    const ChangeMap& changes;
    const Palette& palette;
};

/// Associates each look's detections with the known spots.
class SpotMap {
public:
    struct Entry {
        Spot spot;
        Stone stone;           ///< As last examined.
        bool on_bare = false;  ///< The bare table is known here, so only a stone that has arrived counts.
        Seconds read = long_ago;
        /// The last look contradicted those before it, with no hand or motion to explain it.
        bool is_disputed = false;
    };

    using IsDue = std::function<bool(const Entry&)>;
    using Examine = std::function<Stone(const Spot&)>;

    /// Takes what the detector found. Spots that are due and were not found are examined.
    void update(const LookContext& look, std::span<const Stone> found, const IsDue& is_due, const Examine& examine);
    /// Drops the places that have long been empty, but for those of the figure.
    void forget_empty(Seconds time, const Focus& focus);
    /// The bare table has taken these pixels from the frame. Until then it shows a stone that lay there from the start.
    void note_bare(const cv::Mat1b& updated);
    /// Moves the spots by a homography. `plane` is the one after it. Those that leave the picture are hidden.
    void warp(const cv::Matx33d& map, const Plane& plane, cv::Size picture);
    void clear() { entries_.clear(); }

    /// People say what this is: a stone of one of the game's colours, the diamond, or no stone. Gives the spot as it
    /// was.
    Entry vouch(const Stone& place, std::optional<Colour> colour, const Palette& palette, Seconds time);
    /// Puts back what was read at a spot, wherever that now is.
    void restore(const Entry& before);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// The confident detections.
    [[nodiscard]] std::vector<Stone> stones() const;

private:
    Entry& add(const Stone& stone);

    std::vector<Entry> entries_;
    int last_id_ = 0;
};

}  // namespace molus
