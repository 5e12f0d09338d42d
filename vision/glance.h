#pragma once

#include "calibration/palette.h"
#include "calibration/plane.h"
#include "vision/frame.h"

namespace molus {

struct SeenStone {
    Stone stone;
    ColourOdds odds;
    bool vouched = false;  ///< People have said what it is. With no confidence, they said that it is no stone.

    [[nodiscard]] bool is_sure() const { return stone.is_sure(); }
    /// From 0 to 1: that it is a stone, and of this colour.
    [[nodiscard]] double chance_of(Colour colour) const {
        return odds.contains(colour) ? stone.confidence * std::exp(odds.at(colour)) : 0;
    }
};

/// A spot changed at some time between these two, unseen under a hand.
struct ChangeTime {
    Seconds last_as_agreed{};
    Seconds first_as_now{};
};

/// What the picture tells besides its stones. "Agreed" is the last moment at which table and game were found to match.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// In stone diameters.
    [[nodiscard]] virtual double distance_to_hand(Pixel pixel) const = 0;
    /// Whether a hand that has reached to the figure since it was agreed is still in the picture.
    [[nodiscard]] virtual bool worker_in_view() const = 0;
    [[nodiscard]] virtual Seconds last_touched(Pixel pixel) const = 0;
    /// Whether something wider than a stone, such as a card, has come to lie here since it was agreed.
    [[nodiscard]] virtual bool is_overlaid(Pixel pixel) const = 0;
    [[nodiscard]] virtual bool looks_as_agreed(Pixel pixel) const = 0;
    /// Whether a patch the size of a stone, and no wider, has changed here since it was agreed.
    [[nodiscard]] virtual bool stands_out(Pixel pixel) const = 0;
    /// Within the last few seconds.
    [[nodiscard]] virtual ChangeTime time_of_change(Pixel pixel) const = 0;
    /// From 0 to 1: how well the agreed picture, so mapped, matches the present one.
    [[nodiscard]] virtual double pattern_fit(const cv::Matx33d& agreed_to_present) const = 0;
};

/// The table at one moment, as the tracker gets it. There are no pictures from here on.
struct Glance {
    enum class Look : std::uint8_t {
        none,    ///< Nothing has changed, so the stones are those of the last look.
        first,   ///< Something has changed, and the detector has looked.
        second,  ///< Nothing has changed, but the detector has looked again.
    };

    Seconds time{};
    Look look = Look::none;
    bool whole = false;  ///< All of the picture has been read since the last change, and not only the figure's part.
    Plane plane;
    std::vector<SeenStone> stones;

    [[nodiscard]] bool is_fresh_and_whole() const { return whole && look != Look::none; }
};

/// So many looks at an unchanged table are granted at once; any more come seconds apart.
inline constexpr int quick_looks = 7;

/// What the tracker asks of the next glance.
enum class Wish : std::uint8_t {
    nothing,
    second_look,
    whole_look,
    survey,  ///< The figure is lost, so its stones may be of another size by now.
};

}  // namespace molus
