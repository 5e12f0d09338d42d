#pragma once

#include <array>
#include <vector>

#include "datasets/simulator/random.h"

namespace molus::simulator {

/// Whose hand it is. Lengths are those of an adult beside stones 18 mm across, times `size`.
struct Person {
    float size = 1;
    float build = 1;  ///< The thickness of fingers and arm.
    bool left = false;
    Rgb skin;
    Rgb nails;
    Rgb sleeve;
    Rgb sleeve_stripe;
    float stripes = 0;  ///< To a stone radius; 0 for plain cloth.
    float folds = 0;
    float cuff = 3;  ///< The bare arm between wrist and sleeve.
    float sheen = 0.2F;
    bool watch = false;
};

Person random_person(Random& random);

struct Pose {
    Vec tip;            ///< What the first finger touches or pinches.
    float heading = 0;  ///< From the wrist towards the fingers.
    float pitch = 0.1F;
    float roll = 0;
    float bend = 0;                                      ///< Of the wrist, sideways.
    std::array<float, 4> curl{0.5F, 0.55F, 0.6F, 0.6F};  ///< 0 is straight, 1 a fist; first finger first.
    float splay = 0.1F;
    float pinch = 1;  ///< 1 brings the thumb to a stone's width from the first finger.
};

Pose random_pose(Random& random, Vec tip);

enum class Part { skin, finger, nail, sleeve, strap };

/// A cone with round ends.
struct Limb {
    Vec from;
    Vec to;
    float from_radius = 1;
    float to_radius = 1;
    Part part = Part::skin;
};

struct Hand {
    Person person;
    Pose pose;
    Vec sweep;  ///< How far it moves while the shutter is open.
};

std::vector<Limb> limbs_of(const Hand& hand);

}  // namespace molus::simulator
