#include "datasets/simulator/room.h"

#include <opencv2/imgproc.hpp>

namespace molus::simulator {
namespace {

const cv::Size panorama_size(192, 48);

/// The sky is kept as seen in a fish-eye lens, which needs no trigonometry to look up. The horizon is at radius 1.
constexpr float sky_reach = 1.1F;
constexpr float sphere_reach = 1.42F;

Rgb look_up(const Image& map, Vec towards, float reach) {
    const float half = static_cast<float>(map.cols - 1) / 2;
    const float scale = half / (reach * std::sqrt(std::max(1 + towards.z, 1e-4F)));
    return sample(map, half + towards.x * scale, half + towards.y * scale);
}

template <class Function>
Image fish_eye(int side, float reach, Function colour_towards) {
    Image map(side, side);
    const float half = static_cast<float>(side - 1) / 2;
    paint(map, [&](int column, int row) {
        const float x = (static_cast<float>(column) / half - 1) * reach;
        const float y = (static_cast<float>(row) / half - 1) * reach;
        const float square = std::min(x * x + y * y, 2.F);
        const float widen = std::sqrt(2 - square);
        return colour_towards(Vec{x * widen, y * widen, 1 - square});
    });
    return map;
}

std::vector<Lamp> cut_up(const Image& walls) {
    Image coarse;
    cv::resize(walls, coarse, {24, 8}, 0, 0, cv::INTER_AREA);
    std::vector<Lamp> patches;
    for (int row = 0; row < coarse.rows; ++row) {
        const float elevation = pi / 2 * (1 - (static_cast<float>(row) + 0.5F) / 8);
        const float solid_angle = std::cos(elevation) * (pi / 16) * (pi / 12);
        for (int column = 0; column < coarse.cols; ++column) {
            patches.push_back({direction(pi * (static_cast<float>(column) + 0.5F) / 12, elevation), 0.13F,
                               rgb(coarse(row, column)) * (solid_angle / pi)});
        }
    }
    return patches;
}

Rgb light_on(const std::vector<Lamp>& lamps, Vec normal, float wrap = 0) {
    Rgb sum;
    for (const Lamp& lamp : lamps) {
        sum += lamp.power * (std::max(dot(normal, lamp.towards) + wrap, 0.F) / (1 + wrap));
    }
    return sum;
}

Rgb lamp_colour(Random& random) {
    const float warmth = random.around(0.3F);
    return {1 + warmth, 1, 1 - 1.3F * warmth};
}

Image made_up_walls(Random& random) {
    Image walls(panorama_size);
    const cv::Mat1f furniture = noise(random, panorama_size, {16, 12}, 3) * random.between(0, 1.3F);
    const Rgb ceiling = lamp_colour(random) * random.scale(0.3F, 3);
    const Rgb wall = lamp_colour(random);
    paint(walls, [&](int x, int y) {
        const float low = static_cast<float>(y) / static_cast<float>(walls.rows);
        return mix(ceiling, wall, low) * std::exp(furniture(y, x) * low * 1.5F);
    });
    for (int window = random.whole(0, 4); window > 0; --window) {
        const cv::Rect frame(random.whole(0, 170), random.whole(8, 36), random.whole(5, 32), random.whole(2, 18));
        cv::rectangle(walls, frame, scalar(lamp_colour(random) * random.scale(4, 60)), cv::FILLED);
        if (frame.width > 14) {
            cv::rectangle(walls, {frame.x + frame.width / 2, frame.y, 1, frame.height}, scalar(wall), cv::FILLED);
        }
    }
    return walls;
}

Image real_walls(Random& random, const Image& panorama) {
    cv::Mat twice;
    cv::repeat(panorama.rowRange(0, panorama.rows / 2 + random.whole(0, panorama.rows / 8)), 1, 2, twice);
    const int start = random.whole(0, panorama.cols - 1);
    Image walls;
    cv::resize(twice.colRange(start, start + panorama.cols), walls, panorama_size, 0, 0, cv::INTER_AREA);
    return walls;
}

}  // namespace

Room::Room(const Image& walls, float wall_share, std::vector<Lamp> lamps)
    : lamps_(std::move(lamps)), patches_(cut_up(walls)) {
    const Vec up{0, 0, 1};
    const float wall_gain = wall_share / brightness(light_on(patches_, up));
    const float lamp_gain = lamps_.empty() ? 0 : (1 - wall_share) / brightness(light_on(lamps_, up));
    const Rgb total = light_on(patches_, up) * wall_gain + light_on(lamps_, up) * lamp_gain;
    const Rgb balance{1 / total.x, 1 / total.y, 1 / total.z};
    for (Lamp& lamp : lamps_) {
        lamp.power = lamp.power * balance * lamp_gain;
    }
    for (Lamp& patch : patches_) {
        patch.power = patch.power * balance * wall_gain;
    }
    sharp_ = fish_eye(80, sky_reach, [&](Vec towards) {
        const float x = cv::fastAtan2(towards.y, towards.x) / 360 * static_cast<float>(walls.cols);
        const float y = std::acos(saturate(towards.z)) / (pi / 2) * static_cast<float>(walls.rows);
        return sample(walls, x, y) * balance * wall_gain;
    });
    cv::GaussianBlur(sharp_, blurred_, {}, 5);
    diffuse_ = fish_eye(17, sphere_reach, [&](Vec normal) { return light_on(patches_, normal); });
}

Rgb Room::seen(Vec towards, float spread) const {
    Rgb light = look_up(spread < 0.22F ? sharp_ : blurred_, towards, sky_reach);
    if (spread > 0.3F) {
        light = mix(light, look_up(diffuse_, towards, sphere_reach), saturate((spread - 0.3F) * 2));
    } else if (spread > 0.06F && spread < 0.22F) {
        light = mix(light, look_up(blurred_, towards, sky_reach), (spread - 0.06F) / 0.16F);
    }
    for (const Lamp& lamp : lamps_) {
        const float width = lamp.size * lamp.size + spread * spread;
        const float off = 2 * (1 - dot(towards, lamp.towards)) / width;
        if (off < 12) {
            // A bare lamp has an edge; a blurred one has a tail.
            light += lamp.power * ((spread < lamp.size ? smoothstep(1.5F, 0.5F, off) : std::exp(-off)) / width);
        }
    }
    return light;
}

Rgb Room::falling(Vec normal, float wrap) const {
    return look_up(diffuse_, normal, sphere_reach) + light_on(lamps_, normal, wrap);
}

std::vector<Lamp> Room::beams(int count) const {
    std::vector<Lamp> beams;
    const auto share = 1 / static_cast<float>(count);
    float owed = share / 2;
    for (const auto* sources : {&lamps_, &patches_}) {
        for (const Lamp& source : *sources) {
            owed += brightness(source.power) * source.towards.z;
            for (; owed >= share; owed -= share) {
                const auto turn = static_cast<float>(beams.size());
                const Vec side = unit(cross(source.towards, {0.01F, 0, 1}));
                const Vec off = side * std::cos(turn * 2.4F) + cross(side, source.towards) * std::sin(turn * 2.4F);
                const float reach = source.size * std::sqrt(std::fmod(turn * 0.7549F, 1.F));
                beams.push_back(
                    {unit(source.towards + off * reach), 0, source.power * (share / brightness(source.power))});
            }
        }
    }
    return beams;
}

Room random_room(Random& random, const Materials& materials, Vec camera) {
    const bool real = !materials.rooms.empty() && random.chance(0.55F);
    const Image walls = real ? real_walls(random, random.pick(materials.rooms)) : made_up_walls(random);
    std::vector<Lamp> lamps(random.weighted({2, 5, 3, 1.2F, 0.8F}));
    for (Lamp& lamp : lamps) {
        lamp = {direction(random.angle(), radians(random.between(15, 88))), random.scale(0.025F, 0.4F),
                lamp_colour(random) * random.scale(0.3F, 1)};
    }
    float wall_share = lamps.empty() ? 1 : random.between(0.08F, 0.9F);
    if (!lamps.empty() && random.chance(0.18F)) {
        lamps[0] = {unit(camera + random.offset(random.scale(0.02F, 0.3F))), 0.025F, grey(5)};
        wall_share = random.scale(0.015F, 0.4F);
    } else if (!lamps.empty() && random.chance(0.12F)) {
        lamps[0].towards = unit(Vec{-camera.x, -camera.y, camera.z} + random.offset(0.25F));
    } else if (!lamps.empty() && random.chance(0.17F)) {  // a desk lamp in a dark room
        lamps = {{direction(random.angle(), radians(random.between(16, 35))), random.scale(0.025F, 0.15F), grey(1)}};
        wall_share = random.scale(0.03F, 0.35F);
    }
    return {walls, wall_share, lamps};
}

}  // namespace molus::simulator
