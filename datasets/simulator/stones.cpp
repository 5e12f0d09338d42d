#include "datasets/simulator/stones.h"

#include <array>

namespace molus::simulator {
namespace {

const Facet flat_base{{0, 0, -1}, 0};

std::shared_ptr<const Shape> shared(Shape shape) {
    return std::make_shared<const Shape>(std::move(shape));
}

/// A drop of glass that has cooled on a plate.
Shape pebble(Random& random) {
    const float height = random.between(0.65F, 1.25F);
    const float equator = height * (random.chance(0.2F) ? 0.02F : random.between(0.18F, 0.45F));
    const float above = height - equator;
    const float below = random.chance(0.3F) ? above : equator * random.between(1.05F, 1.8F);
    return {equator, above, below, height, 1.12F + 0.1F * height, {flat_base}};
}

Shape lentil(float height) {
    return {height / 2, height / 2, height / 2, height, 1.02F, {}};
}

/// `edge` is the side's vertical semi-axis in half heights: the larger, the squarer.
Shape disc(float height, float edge) {
    const float half = height / 2;
    return {half, half * edge, half * edge, height, std::hypot(1.F, half), {flat_base, {{0, 0, 1}, height}}};
}

void add_ring(Shape& shape, int sides, float phase, float elevation, float reach, float level) {
    for (int side = 0; side < sides; ++side) {
        const float bearing = 2 * pi * (static_cast<float>(side) + phase) / static_cast<float>(sides);
        const Vec normal = direction(bearing, radians(elevation));
        shape.facets.push_back({normal, dot(normal, turned({reach, 0, level}, bearing))});
    }
}

/// Tips a gem of the given depth about its point, until a facet of the pavilion lies on the table.
void tip_over(Shape& shape, float angle, float depth) {
    const auto tipped = [&](Vec v) {
        return Vec{v.x * std::cos(angle) + v.z * std::sin(angle), v.y, v.z * std::cos(angle) - v.x * std::sin(angle)};
    };
    const Vec shift{-tipped({0, 0, depth * 0.9F}).x, 0, 0};
    for (Facet& facet : shape.facets) {
        facet.normal = tipped(facet.normal);
        facet.offset += dot(facet.normal, shift);
    }
    shape.height = tipped({-1, 0, depth}).z + 0.1F;
    shape.bound = 1.45F;
}

Shape cut_gem(Random& random) {
    const int sides = random.pick(std::array{6, 8, 8, 8, 8, 10, 12});
    const float crown = random.between(28, 50);
    const float pavilion = random.between(35, 48);
    const float crown_height = random.between(0.35F, 0.6F) * std::tan(radians(crown));
    const int rest = random.weighted({3, 3, 2, 2});  // flat back, point down, on its side, on its table
    const float depth = std::tan(radians(pavilion)) * (rest == 0 ? random.between(0.05F, 0.6F) : 1);
    Shape shape{0, 0, 0, depth + crown_height, 1.35F, {flat_base, {{0, 0, 1}, depth + crown_height}}};
    add_ring(shape, sides, 0, 90 - crown, 0.97F, depth);
    add_ring(shape, sides, 0, pavilion - 90, 0.97F, depth);
    if (random.chance(0.7F)) {
        add_ring(shape, sides, 0.5F, 90 - crown - random.between(6, 18), 0.99F, depth);
    }
    if (random.chance(0.5F)) {
        add_ring(shape, sides, 0.5F, 90 - crown * 0.55F, 0.55F, depth + crown_height * 0.8F);
    }
    if (rest == 2) {
        tip_over(shape, radians(pavilion), depth);
    } else if (rest == 3) {
        for (Facet& facet : shape.facets) {
            facet.offset -= facet.normal.z * shape.height;
            facet.normal.z = -facet.normal.z;
        }
    }
    return shape;
}

Shape chunk(Random& random) {
    const float half = random.between(0.45F, 0.9F);
    Shape shape{half, 1.15F, 1.15F, 2 * half, 1.4F, {flat_base}};
    const int count = random.whole(12, 30);
    const float cut = random.between(0.78F, 0.9F);
    const float uneven = random.between(0.02F, 0.17F);
    for (int i = 0; i < count; ++i) {
        const float z = 1 - 2 * (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
        const Vec normal = unit(direction(2.4F * static_cast<float>(i), std::asin(z)) + random.offset(1.5F * uneven));
        const float reach = length(normal * Vec{1, 1, half}) * random.between(cut, cut + uneven);
        shape.facets.push_back({normal, reach + normal.z * half});
    }
    return shape;
}

Shape box(Vec half) {
    Shape shape{0, 0, 0, 2 * half.z, length(half), {flat_base, {{0, 0, 1}, 2 * half.z}}};
    for (const float side : {-1.F, 1.F}) {
        shape.facets.push_back({{side, 0, 0}, half.x});
        shape.facets.push_back({{0, side, 0}, half.y});
    }
    return shape;
}

Shape shape_of(Random& random, Make make) {
    switch (make) {
        case Make::sweet:
            return lentil(random.between(0.8F, 1.45F));
        case Make::marble:
            return lentil(2);
        case Make::go:
            return random.chance(0.6F) ? lentil(random.between(0.55F, 0.95F)) : pebble(random);
        case Make::button:
            return disc(random.between(0.3F, 0.7F), random.between(1.1F, 2));
        case Make::counter:
            return random.chance(0.7F) ? disc(random.scale(0.18F, 0.7F), random.scale(1.2F, 6))
                                       : lentil(random.between(0.3F, 0.6F));
        case Make::draught:
            return disc(random.between(0.25F, 0.7F), random.scale(1.3F, 6));
        case Make::matt:
            return random.chance(0.5F) ? pebble(random) : lentil(std::min(random.between(0.6F, 2.6F), 2.F));
        case Make::gum:
            return random.chance(0.6F) ? disc(random.between(0.5F, 1.1F), random.between(1.1F, 2.2F)) : pebble(random);
        case Make::gem:
            return cut_gem(random);
        case Make::chunk:
            return chunk(random);
        default:
            return random.chance(0.8F) ? pebble(random) : lentil(random.between(0.8F, 1.3F));
    }
}

/// Wood, clay or dull plastic: no glint gives it away.
Material matt_material(Random& random, Make make) {
    const int mark = random.weighted({6, 1, make == Make::counter ? 4.F : 0.F});
    return {.roughness = random.between(0.35F, 1),
            .index = random.between(1.1F, 1.5F),
            .glow = random.chance(0.5F) ? 0 : random.between(0, 0.6F),
            .mark = std::array{Mark::none, Mark::speckles, Mark::rings}.at(mark)};
}

Material draught_material(Random& random) {
    const int mark = random.weighted({6, 2, 1, 0.5F});
    return {.roughness = random.scale(0.12F, 1),
            .index = random.between(1.25F, 1.6F),
            .glow = random.chance(0.6F) ? 0 : random.between(0, 0.4F),
            .mark = std::array{Mark::grooves, Mark::rings, Mark::none, Mark::speckles}.at(mark)};
}

Material gum_material(Random& random) {
    return {.cloud = random.between(0.35F, 0.85F),
            .roughness = random.between(0.3F, 1),
            .frost = random.scale(0.02F, 0.3F),
            .index = random.between(1.1F, 1.45F),
            .ripple = random.scale(0.01F, 0.1F),
            .glow = random.between(0.1F, 0.7F),
            .mark = random.chance(0.4F) ? Mark::grooves : Mark::none};
}

Material material_of(Random& random, Make make) {
    if (make == Make::gum) {
        return gum_material(random);
    }
    if (make == Make::draught) {
        return draught_material(random);
    }
    if (make == Make::counter || make == Make::matt) {
        return matt_material(random, make);
    }
    Material material{.cloud = random.chance(0.6F) ? 0 : random.scale(0.02F, 0.25F),
                      .roughness = random.scale(0.01F, 0.08F),
                      .index = random.between(1.42F, 1.62F),
                      .ripple = random.chance(0.5F) ? 0 : random.scale(0.01F, 0.08F)};
    const bool solid = make == Make::opaque || make == Make::sweet || make == Make::go || make == Make::button;
    if (solid || (make == Make::marble && random.chance(0.4F)) || (make == Make::chunk && random.chance(0.15F))) {
        material.cloud = 1;
        material.glow = random.chance(0.4F) ? 0 : random.between(0, 0.5F);
        material.roughness = random.scale(0.02F, 0.7F);
        material.mark = random.chance(0.12F) ? Mark::speckles : Mark::none;
    }
    if (make == Make::frosted) {
        material.frost = random.scale(0.06F, 0.45F);
        material.roughness = material.frost * 1.3F;
    } else if (make == Make::lustre) {
        material.lustre = random.scale(0.08F, 0.42F);
    } else if (make == Make::milky) {
        material.cloud = random.between(0.3F, 0.9F);
    } else if (make == Make::sweet && random.chance(0.6F)) {
        material.mark = Mark::letter;
    } else if (make == Make::button && random.chance(0.75F)) {
        material.mark = Mark::holes;
    } else if (make == Make::gem) {
        material.ripple = 0;
        material.index = random.chance(0.7F) ? material.index : random.between(1.6F, 2.4F);
        material.foil = random.chance(0.15F) ? random.between(0.4F, 0.9F) : 0;
    } else if (make == Make::marble && material.cloud < 1 && random.chance(0.5F)) {
        material.core = random.between(0.35F, 0.65F);
    } else if (make == Make::swirled) {
        material.cloud = random.between(0.35F, 0.7F);
        material.mark = Mark::swirl;
    }
    return material;
}

}  // namespace

Make random_make(Random& random) {
    return static_cast<Make>(random.weighted({24, 6, 9, 5, 9, 14, 5, 9, 2, 5, 8, 0, 13, 10, 9}));
}

Body random_mould(Random& random, Make make) {
    const float oval = random.chance(0.5F) ? 1 : random.between(make == Make::sweet ? 0.78F : 0.88F, 1);
    return {.shape = shared(shape_of(random, make)),
            .material = material_of(random, make),
            .oval = make == Make::gem || make == Make::button || make == Make::marble ? 1 : oval};
}

Body random_diamond(Random& random, bool cut) {
    const std::array smooth{Make::glass, Make::frosted, Make::lustre, Make::marble, Make::chunk};
    Body mould = random_mould(random, cut ? Make::gem : smooth[random.weighted({12, 3, 3, 0.7F, 1.5F})]);
    mould.material.cloud = random.chance(0.7F) ? 0 : random.scale(0.02F, 0.2F);
    mould.material.core = 0;
    mould.material.mark = Mark::none;
    return mould;
}

Rgb random_diamond_colour(Random& random, const Body& mould) {
    return mould.material.cloud < 0.3F
               ? grey(random.between(0.8F, 0.97F)) + random.offset(0.025F)
               : hsv(random.between(38, 62), random.between(0.06F, 0.33F), random.between(0.72F, 0.95F));
}

Body stone_of(Random& random, const Body& mould, Rgb colour) {
    Body stone = mould;
    stone.material.colour = colour;
    stone.oval = mix(1, mould.oval, random.between(0, 1));
    stone.radius = mould.radius * random.between(0.95F, 1.05F) / std::sqrt(stone.oval);
    stone.yaw = random.angle();
    stone.quirk = random.between(0, 100);
    if (mould.material.mark == Mark::holes) {
        stone.material.ink = mix(colour * 0.1F, grey(random.scale(0.02F, 0.4F)), 0.6F);
    } else if (mould.material.mark == Mark::letter) {
        stone.material.ink = mix(colour, grey(0.85F), random.chance(0.35F) ? 0 : random.scale(0.1F, 0.9F));
    }
    return stone;
}

Rgb random_stone_colour(Random& random, bool glass) {
    const float hue = random.chance(0.35F) ? random.between(-10, 65) : random.between(0, 360);
    switch (random.weighted({58, glass ? 8.F : 16.F, 11, glass ? 0.F : 12.F, glass ? 3.F : 9.F, glass ? 0.F : 2.5F})) {
        case 0:
            return hsv(hue, random.between(0.65F, 0.98F), std::min(random.between(0.5F, 1.1F), 0.97F));
        case 1:
            return hsv(hue, random.between(0.45F, 0.95F), random.between(glass ? 0.3F : 0.12F, 0.5F));
        case 2:
            return hsv(hue, random.between(glass ? 0.38F : 0.2F, 0.62F), random.between(0.6F, 0.97F));
        case 3:
            return hsv(hue, random.between(0, 0.08F), random.between(0.85F, 0.97F));
        case 4:
            return hsv(hue, random.between(0, 0.2F), random.between(0.06F, 0.2F));
        default:
            return hsv(hue, random.between(0, 0.1F), random.between(0.35F, 0.65F));
    }
}

Rgb random_wood_colour(Random& random) {
    return random.chance(0.45F) ? hsv(random.between(28, 55), random.between(0.05F, 0.5F), random.between(0.7F, 0.97F))
                                : hsv(random.between(-10, 35), random.between(0, 0.65F), random.between(0.1F, 0.45F));
}

Body random_coin(Random& random) {
    const auto alloy = [&] {
        const std::array alloys{Rgb{0.75F, 0.75F, 0.73F}, Rgb{0.8F, 0.6F, 0.25F}, Rgb{0.75F, 0.38F, 0.22F}};
        return random.pick(alloys) * random.between(0.45F, 1.1F);
    };
    const Rgb colour = alloy();
    return {.shape = shared(disc(random.between(0.04F, 0.18F), 8)),
            .material = {.colour = colour,
                         .roughness = random.scale(0.15F, 0.9F),
                         .ripple = random.chance(0.5F) ? 0 : random.scale(0.01F, 0.15F),
                         .metal = true,
                         .mark = random.chance(0.6F) ? Mark::relief : Mark::none,
                         .ink = random.chance(0.2F) ? alloy() : colour},
            .radius = random.between(0.8F, 1.5F),
            .yaw = random.angle(),
            .quirk = random.between(0, 100)};
}

Body random_prop(Random& random) {
    Body prop{.material = {.colour = random_stone_colour(random, false),
                           .roughness = random.scale(0.03F, 0.6F),
                           .ink = grey(random.scale(0.01F, 0.9F))},
              .yaw = random.angle()};
    switch (random.weighted({2, 2, 2, 3, 2})) {
        case 0:  // a die
            prop.shape = shared(box(grey(0.75F)));
            prop.material.mark = Mark::pips;
            prop.material.ink = grey(brightness(prop.material.colour) > 0.3F ? 0.02F : 0.9F);
            prop.radius = random.between(0.9F, 1.4F);
            break;
        case 1:  // an upturned cap, a mug, a lid or a bowl
            prop.shape = shared(random.chance(0.3F) ? pebble(random) : disc(random.between(0.2F, 1.8F), 8));
            prop.material.mark = prop.shape->facets.size() == 1 ? Mark::none : Mark::hollow;
            prop.radius = random.scale(prop.material.mark == Mark::hollow ? 1.4F : 3, 6);
            break;
        case 2:  // a crumb
            prop.shape = shared(chunk(random));
            prop.material.colour = hsv(random.between(20, 45), random.between(0.2F, 0.7F), random.between(0.3F, 0.9F));
            prop.radius = random.between(0.12F, 0.35F);
            break;
        case 3:  // a pen
            prop.shape = shared(lentil(0.16F));
            prop.radius = random.between(4, 8);
            prop.oval = 0.08F;
            break;
        default:  // a phone, or a box
            prop.shape = shared(box({1, random.between(0.3F, 0.6F), random.scale(0.04F, 0.25F)}));
            prop.material.colour = random.chance(0.5F) ? grey(0.01F) : prop.material.colour;
            prop.radius = random.scale(2, 8);
    }
    return prop;
}

}  // namespace molus::simulator
