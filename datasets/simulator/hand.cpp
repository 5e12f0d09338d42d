#include "datasets/simulator/hand.h"

namespace molus::simulator {
namespace {

// A hand is built with its wrist at the origin, its fingers along x, its thumb towards y and its back up.

Vec add_finger(std::vector<Limb>& limbs, const Hand& hand, std::size_t finger) {
    constexpr std::array knuckles{Vec{9.6F, 2.9F, 0}, Vec{10, 0.9F, 0.35F}, Vec{9.5F, -1.05F, 0.15F},
                                  Vec{8.6F, -2.85F, -0.3F}};
    constexpr std::array lengths{9.2F, 10.2F, 9.5F, 7.6F};
    constexpr std::array shares{0.47F, 0.3F, 0.23F};
    constexpr std::array bends{1.15F, 1.45F, 0.8F};
    float radius = (finger == 3 ? 0.92F : 1.05F) * hand.person.build;
    Vec at = knuckles[finger];
    limbs.push_back({{1, at.y * 0.42F, -0.2F}, at, 1.9F * hand.person.build, radius * 1.25F});
    const float bearing = hand.pose.splay * (1.2F - static_cast<float>(finger));
    float droop = 0;
    for (std::size_t bone = 0; bone < 3; ++bone) {
        droop += hand.pose.curl[finger] * bends[bone];
        const Vec next = at + direction(bearing, -droop) * (lengths[finger] * shares[bone]);
        limbs.push_back({at, next, radius, radius * 0.91F, Part::finger});
        radius *= 0.91F;
        if (bone == 2) {
            const Vec back = direction(bearing, pi / 2 - droop) * (radius * 0.45F);
            limbs.push_back(
                {mix(at, next, 0.75F) + back, mix(at, next, 1.12F) + back, radius * 0.7F, radius * 0.7F, Part::nail});
        }
        at = next;
    }
    return at;
}

void add_thumb(std::vector<Limb>& limbs, const Hand& hand, Vec pinching) {
    const float build = hand.person.build;
    const Vec root{1.5F, 1.6F, -0.6F};
    const Vec tip = mix(Vec{9.5F, 6.5F + 8 * hand.pose.splay, -2}, pinching, hand.pose.pinch);
    const Vec first = mix(root, tip, 0.42F) + Vec{0, 1.5F, 0.2F};
    const Vec second = mix(root, tip, 0.75F) + Vec{0, 1.2F, 0.2F};
    limbs.push_back({root, first, 2 * build, 1.4F * build});
    limbs.push_back({first, {6.5F, 2.4F, -0.3F}, 1.1F * build, 1.3F * build});
    limbs.push_back({first, second, 1.3F * build, 1.1F * build, Part::finger});
    limbs.push_back({second, tip, 1.1F * build, 0.92F * build, Part::finger});
    const Vec back = Vec{0, 0.28F, 0.35F} * build;
    limbs.push_back(
        {mix(second, tip, 0.75F) + back, mix(second, tip, 1.1F) + back, 0.66F * build, 0.66F * build, Part::nail});
}

void add_arm(std::vector<Limb>& limbs, const Hand& hand) {
    const float build = hand.person.build;
    const Vec back = direction(pi + hand.pose.bend, 0.14F - hand.pose.pitch);
    for (const float side : {-0.8F, 0.8F}) {
        const Vec off{0, side, 0};
        limbs.push_back({off, off + back * 22, 2.1F * build, 3.6F * build});
    }
    const float cuff = hand.person.cuff;
    const float width = (3.7F + 0.05F * cuff) * build;
    limbs.push_back({back * 22, back * 90, 4.2F * build, 4.8F * build});
    limbs.push_back({back * cuff, back * (cuff + 14), width, width + 1.2F, Part::sleeve});
    limbs.push_back({back * (cuff + 13), back * 95, width + 1.2F, width + 2, Part::sleeve});
    if (hand.person.watch) {
        limbs.push_back({back * 1.5F, back * 3.2F, 3.2F * build, 3.3F * build, Part::strap});
    }
}

}  // namespace

Person random_person(Random& random) {
    const float pallor = std::sqrt(random.between(0, 1));
    const Rgb skin =
        hsv(random.between(8, 29), mix(0.55F, 0.26F, pallor) + random.around(0.1F), mix(0.22F, 0.93F, pallor));
    const auto any_colour = [&] {
        return hsv(random.between(0, 360), random.chance(0.35F) ? 0.08F : random.between(0.2F, 0.95F),
                   random.between(0.08F, 0.92F));
    };
    return {.size = random.scale(0.55F, 1.35F),
            .build = random.between(0.85F, 1.18F),
            .left = random.chance(0.4F),
            .skin = skin,
            .nails = random.chance(0.35F) ? any_colour() : mix(skin, {0.8F, 0.55F, 0.52F}, random.between(0.1F, 0.7F)),
            .sleeve = any_colour(),
            .sleeve_stripe = any_colour(),
            .stripes = random.chance(0.25F) ? random.scale(0.15F, 0.8F) : 0,
            .folds = random.chance(0.35F) ? 0 : random.between(0.1F, 0.7F),
            .cuff = random.chance(0.3F) ? 40 : random.scale(0.5F, 14),
            .sheen = random.between(0, 1),
            .watch = random.chance(0.1F)};
}

Pose random_pose(Random& random, Vec tip) {
    Pose pose{tip, random.angle(), random.between(-0.3F, 0.45F), random.around(0.5F), random.around(0.4F)};
    const int gesture = random.weighted({4, 3, 2, 1});  // pinching, open, pointing, a fist
    const std::array others{random.between(0.15F, 0.85F), random.between(0, 0.3F), 0.95F, 0.95F};
    for (float& curl : pose.curl) {
        curl = others[gesture] + random.around(0.12F);
    }
    pose.curl[0] = std::array{random.between(0.3F, 0.6F), pose.curl[0], random.between(0, 0.2F), 0.9F}[gesture];
    pose.splay = random.between(-0.03F, 0.22F);
    pose.pinch = gesture == 0 ? 1 : random.between(0, 0.5F);
    return pose;
}

std::vector<Limb> limbs_of(const Hand& hand) {
    const Pose& pose = hand.pose;
    const float size = hand.person.size;
    std::vector<Limb> limbs;
    const Vec fingertip = add_finger(limbs, hand, 0);
    for (std::size_t finger = 1; finger < 4; ++finger) {
        add_finger(limbs, hand, finger);
    }
    const Vec gap = unit({-0.6F, 0.8F, 0}) * (1.6F * hand.person.build + 1.8F / size);
    add_thumb(limbs, hand, fingertip + gap);
    add_arm(limbs, hand);
    const Vec anchor = fingertip + gap * (pose.pinch / 2);
    const auto place = [&](Vec point) {
        const Vec p = (point - anchor) * size;
        const Vec rolled = turned({p.y, p.z, p.x}, pose.roll);
        const Vec pitched = turned({rolled.z, rolled.y, rolled.x}, -pose.pitch);
        Vec placed = pose.tip + turned({pitched.x, hand.person.left ? -pitched.z : pitched.z, pitched.y}, pose.heading);
        placed.z = std::max(placed.z, 0.6F);
        return placed;
    };
    for (Limb& limb : limbs) {
        limb = {place(limb.from), place(limb.to), limb.from_radius * size, limb.to_radius * size, limb.part};
    }
    return limbs;
}

}  // namespace molus::simulator
