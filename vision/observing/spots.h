#pragma once

#include "vision/observing/occlusion.h"
#include "vision/observing/recall.h"

namespace molus {

inline constexpr float plain_stone = 0.95F;  ///< Confidence, at which a stone is seen whatever seems to cover it.
inline constexpr float in_the_open = 5;      ///< Stone radii about such a stone, in which nothing lies over the table.

/// One frame, with all that has been worked out about it before the detector looks.
struct View {
    const Frame& frame;
    const ThumbnailScale& scale;
    const Occlusion& occlusion;
    const Recall& recall;

    /// Where a pixel of the picture is in the steadied thumbnail.
    [[nodiscard]] cv::Point2f steadied(Pixel pixel) const { return scale.to_thumbnail(pixel) - occlusion.sway(); }
};

/// Describes what lies at a place, however unlike a stone.
using Examine = std::function<Stone(Pixel centre, float radius)>;

/// Keeps the spots from look to look, and names their colours.
class SpotMap {
public:
    struct Entry {
        Spot spot;
        Stone stone;  ///< As last detected.
        Patch patch;
        Seconds seen = long_ago;
        std::optional<Patch> bare;     ///< The table before anything was put here, in the thumbnail.
        std::optional<Patch> overlay;  ///< What hid it last. That may have lain still and become background.
    };

    explicit SpotMap(std::span<const Colour> colours) : palette_(colours) {}

    /// Takes what the detector found in an area. Known spots that it did not find there are examined.
    void update(const View& view, cv::Rect2f area, std::vector<Stone> stones, const Examine& examine,
                const Focus& focus);
    /// Takes one more look at the spots that have changed lately.
    void look_again(const View& view, const Examine& examine);
    /// Adds a faint spot where the detector saw too little for one.
    void suspect(const View& view, const Stone& stone);
    void begin_look(Seconds last_look, const cv::Matx33d& sway);
    void carry(const cv::Matx33d& knock);

    /// Until a move has shown them, the set's colours are taken from how the stones group.
    void guess_colours(std::span<const Stone> stones);
    /// The game knows the figure's colours. The pool's are taken as they seem, where that is plain.
    void learn_colours(const Focus& focus);
    /// People say what this is: a stone of one of the game's colours, the diamond, or no stone.
    void vouch(const View& view, Stone stone, std::optional<Colour> colour);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] bool has_spot_at(Pixel pixel, float radius) const;

private:
    /// The net is one witness, and the bare table another: a stone is what a hand left there.
    [[nodiscard]] double presence_at(const Entry& entry, const View& view, const Stone& stone) const;
    Entry& add(const View& view, const Stone& stone);
    /// `found` is what the detector saw here, if anything.
    void revisit(Entry& entry, const View& view, std::optional<Stone> found, const Examine& examine);
    void hide_those_behind();

    std::vector<Entry> entries_;
    Palette palette_;
    bool colours_confirmed_ = false;
    Seconds looked_at_ = long_ago;
    int last_id_ = 0;
};

}  // namespace molus
