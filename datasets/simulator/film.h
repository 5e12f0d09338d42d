#pragma once

#include <functional>
#include <optional>

#include "datasets/simulator/hand.h"
#include "datasets/simulator/stones.h"
#include "datasets/simulator/table.h"
#include "datasets/simulator/view.h"
#include "engine/figure.h"

namespace molus::simulator {

/// What is wrong with the camera or the light throughout a film.
enum class Fault { none, bands, wobble, hunting, dusk, window_shadow, screen_light };

/// How the camera moves throughout a film, or fails to keep up.
enum class Motion { none, hand_held, sagging, zooming, turned_over, snapshots };

/// Where and with what a game is filmed.
struct Location {
    std::uint64_t seed = 1;
    Aim aim{.size = {640, 360}, .radius = 11, .tilt = 20, .distance = 70};
    Pattern pattern = Pattern::wood;
    Make make = Make::glass;
    bool cut_diamond = false;
    float pitch = 2.5F;    ///< Between cells, in stone radii.
    float sloppy = 0.12F;  ///< How far from its cell a stone may be put.
    float rate = 10;       ///< Frames a second.
    int samples = 3;       ///< Rays for each pixel of a stone.
    Fault fault = Fault::none;
    float noise = 0;  ///< Of the sensor, in levels of 255.
    Motion motion = Motion::none;
    bool diamond_laid = false;  ///< By a hand, in the film. Otherwise it lies there from the start.
    bool bowl = false;          ///< One stands beside the game.
    int card_print = 0;         ///< Picks the gems that are pictured on a secret card.

    /// One frame in so many is delivered.
    [[nodiscard]] int stride() const { return motion == Motion::snapshots ? static_cast<int>(rate) : 1; }
};

struct LaidStone {
    Colour colour{};
    Vec at;
    bool held = false;
};

struct Reach {
    Vec tip;
    float heading = 0;
    float open = 0;  ///< 0 pinches, 1 points.
};

/// The camera and the room at one moment.
struct Conditions {
    Vec knock;        ///< How far the camera's aim has shifted.
    float twist = 0;  ///< How far it has turned, in degrees.
    bool other_lamp = false;
    float exposure = 1;
    float defocus = 0;            ///< In pixels.
    std::optional<float> shadow;  ///< Where a passer-by's shadow is, from 0 to 1 across the picture.
    std::optional<Vec> head;      ///< Of somebody who leans over the table.
    std::optional<Vec> card;      ///< The middle of a secret card, face up.
};

/// All that one frame shows.
struct Moment {
    std::vector<LaidStone> stones;            ///< The same stones in the same order throughout a film.
    std::vector<std::optional<Reach>> hands;  ///< Two for each seat.
    Conditions conditions;
};

/// Renders each moment in turn, as 8-bit BGR with its time in seconds. Only what has changed is traced again.
void film(const Location& location, const std::vector<Moment>& moments,
          const std::function<void(const cv::Mat&, double)>& show);

}  // namespace molus::simulator
