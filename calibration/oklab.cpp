#include "calibration/oklab.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace molus {
namespace {

struct Example {
    Colour name;
    unsigned rgb;
    double rarity;  ///< The negative log-prior, relative to the name's most typical shade.
};

constexpr std::array<Example, 41> examples{{
    {Colour::red, 0xd01820, 0},      {Colour::red, 0x8c1018, 0.3},     {Colour::red, 0xf04038, 0.5},
    {Colour::orange, 0xf07814, 0},   {Colour::orange, 0xc85a10, 0.4},  {Colour::orange, 0xffa040, 0.7},
    {Colour::yellow, 0xf4d018, 0},   {Colour::yellow, 0xd0a414, 0.3},  {Colour::yellow, 0xf4ec80, 0.8},
    {Colour::yellow, 0xa08c10, 1.2}, {Colour::green, 0x20a038, 0},     {Colour::green, 0x145c28, 0.3},
    {Colour::green, 0x78c830, 0.6},  {Colour::green, 0x18a078, 0.8},   {Colour::green, 0x98d8a0, 1.2},
    {Colour::green, 0x486830, 1.0},  {Colour::blue, 0x1c48d0, 0},      {Colour::blue, 0x142878, 0.3},
    {Colour::blue, 0x3890e0, 0.2},   {Colour::blue, 0x98b8e8, 1.0},    {Colour::blue, 0x30b8d8, 1.0},
    {Colour::purple, 0x8030b0, 0},   {Colour::purple, 0x501868, 0.3},  {Colour::purple, 0xb088d8, 0.9},
    {Colour::purple, 0x902878, 0.8}, {Colour::pink, 0xf888b8, 0},      {Colour::pink, 0xe83890, 0.5},
    {Colour::pink, 0xf8c0cc, 0.6},   {Colour::brown, 0x74421c, 0},     {Colour::brown, 0x442818, 0.4},
    {Colour::brown, 0xa87444, 0.7},  {Colour::white, 0xf4f4f0, 0},     {Colour::white, 0xd0d4dc, 0.5},
    {Colour::white, 0xf0e8d0, 0.6},  {Colour::grey, 0x888888, 0},      {Colour::grey, 0xb0b0b4, 0.5},
    {Colour::grey, 0x585c60, 0.5},   {Colour::black, 0x141414, 0},     {Colour::black, 0x303034, 0.4},
    {Colour::diamond, 0xf0f0f0, 0},  {Colour::diamond, 0xc0c0c0, 0.5},
}};

/// Standard deviations in Oklab. That of hue grows with chroma, being an angle.
struct Spreads {
    double lightness;
    double chroma;
    double hue;
    double hue_radians;
};

constexpr Spreads within_a_set{0.06, 0.03, 0.012, 0.05};
constexpr Spreads between_sets{0.11, 0.045, 0.016, 0.12};

double chroma_of(Oklab shade) {
    return std::sqrt(shade.green_red * shade.green_red + shade.blue_yellow * shade.blue_yellow);
}

double squared_distance(Oklab a, Oklab b, const Spreads& spreads) {
    const double chroma_a = chroma_of(a);
    const double chroma_b = chroma_of(b);
    const double chroma = chroma_a - chroma_b;
    const double across = std::pow(a.green_red - b.green_red, 2) + std::pow(a.blue_yellow - b.blue_yellow, 2);
    const double hue_spread = spreads.hue + spreads.hue_radians * std::sqrt(chroma_a * chroma_b);
    return std::pow((a.lightness - b.lightness) / spreads.lightness, 2) + std::pow(chroma / spreads.chroma, 2) +
           std::max(0.0, across - chroma * chroma) / (hue_spread * hue_spread);
}

/// A Student's t: glare and shadow throw a shade farther than a normal curve would allow.
double student_t_cost(double squared) {
    constexpr double freedom = 8;
    return (freedom + 3) / 2 * std::log1p(squared / freedom);
}

double linear_light(double encoded) {
    const double value = std::clamp(encoded, 0.0, 1.0);
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

Oklab oklab_of_linear(double r, double g, double b) {
    const double l = std::cbrt(0.41222 * r + 0.53633 * g + 0.05145 * b);
    const double m = std::cbrt(0.21190 * r + 0.68070 * g + 0.10740 * b);
    const double s = std::cbrt(0.08830 * r + 0.28172 * g + 0.62998 * b);
    return {0.21045 * l + 0.79362 * m - 0.00407 * s, 1.97800 * l - 2.42859 * m + 0.45059 * s,
            0.02590 * l + 0.78277 * m - 0.80867 * s};
}

/// What a lamp and a camera do to every stone of a picture, and the net has failed to discount.
struct Lighting {
    double warmth = 0;  ///< This and the next two are logarithms of gains.
    double greenness = 0;
    double exposure = 0;
    double haze = 0;  ///< Light that glare adds, as a share of white.

    [[nodiscard]] double rarity() const {
        return std::pow(warmth / 0.4, 2) + std::pow(greenness / 0.2, 2) + std::pow(exposure / 0.7, 2) + haze / 0.06;
    }

    [[nodiscard]] Oklab on(unsigned rgb) const {
        const auto lit = [&](unsigned shift, double gain) {
            return std::min((linear_light(((rgb >> shift) & 255U) / 255.0) + haze) * std::exp(exposure + gain), 1.0);
        };
        return oklab_of_linear(lit(16, warmth / 2), lit(8, greenness), lit(0, -warmth));
    }
};

/// The plain one is first.
const std::vector<Lighting>& lightings() {
    static const std::vector<Lighting> all = [] {
        std::vector<Lighting> made;
        for (const double warmth : {0.0, -0.4, 0.4, 0.8}) {
            for (const double greenness : {0.0, -0.25, 0.25}) {
                for (const double exposure : {0.0, -0.7, 0.6}) {
                    made.push_back({warmth, greenness, exposure, 0});
                    made.push_back({warmth, greenness, exposure, 0.06});
                }
            }
        }
        return made;
    }();
    return all;
}

struct LitExample {
    Oklab shade;
    double rarity = 0;
};

using ExamplesByName = std::array<std::vector<LitExample>, static_cast<std::size_t>(Colour::diamond) + 1>;

ExamplesByName examples_in(const Lighting& lighting) {
    constexpr double deep = 0.45;         // The lightness under which a dye, laid on thicker, keeps its name.
    constexpr double dense_rarity = 1.0;  // Of one so thick that it is half-way to black.
    const Oklab black = lighting.on(0x141414);
    ExamplesByName lit;
    for (const auto& [name, rgb, rarity] : examples) {
        std::vector<LitExample>& of_name = lit.at(static_cast<std::size_t>(name));
        of_name.push_back({lighting.on(rgb), rarity});
        // A red that dark is called brown.
        if (Lighting{}.on(rgb).lightness < deep && name != Colour::black && name != Colour::red) {
            of_name.push_back({blend(lighting.on(rgb), black, 0.5), rarity + dense_rarity});
        }
    }
    return lit;
}

double naming_cost_in(std::size_t lighting, Oklab shade, Colour name) {
    static const std::vector<ExamplesByName> lit = [] {
        std::vector<ExamplesByName> all;
        std::ranges::transform(lightings(), std::back_inserter(all), examples_in);
        return all;
    }();
    // What hue a nearly black stone shows is largely that of the table and the room in its sheen.
    Spreads spreads = between_sets;
    spreads.hue += 0.02 * std::clamp((0.45 - shade.lightness) / 0.15, 0.0, 1.0);
    double least = std::numeric_limits<double>::infinity();
    for (const LitExample& example : lit[lighting].at(static_cast<std::size_t>(name))) {
        least = std::min(least, student_t_cost(squared_distance(shade, example.shade, spreads)) + example.rarity);
    }
    return least;
}

}  // namespace

Oklab oklab_of(Srgb tint) {
    return oklab_of_linear(linear_light(tint.red), linear_light(tint.green), linear_light(tint.blue));
}

Oklab blend(Oklab from, Oklab to, double share) {
    return {std::lerp(from.lightness, to.lightness, share), std::lerp(from.green_red, to.green_red, share),
            std::lerp(from.blue_yellow, to.blue_yellow, share)};
}

double mismatch(Oklab a, Oklab b) {
    return student_t_cost(squared_distance(a, b, within_a_set));
}

double naming_cost(Oklab shade, Colour name) {
    return naming_cost_in(0, shade, name);
}

ByLighting lighting_prior_costs() {
    ByLighting rarities(lightings().size());
    std::ranges::transform(lightings(), std::begin(rarities), &Lighting::rarity);
    return rarities;
}

ByLighting naming_cost_by_lighting(Oklab shade, Colour name) {
    ByLighting costs(lightings().size());
    for (std::size_t lighting = 0; lighting < costs.size(); ++lighting) {
        costs[lighting] = naming_cost_in(lighting, shade, name);
    }
    return costs;
}

}  // namespace molus
