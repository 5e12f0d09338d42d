#include "calibration/shade.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace molus {
namespace {

struct Example {
    Colour name;
    unsigned rgb;
    double rarity;  ///< In nats, against the shade that the name first brings to mind.
};

constexpr std::array<Example, 45> examples{{
    {Colour::red, 0xd01820, 0},      {Colour::red, 0x8c1018, 0.3},    {Colour::red, 0xf04038, 0.5},
    {Colour::red, 0x5c0c12, 1.5},    {Colour::orange, 0xf07814, 0},   {Colour::orange, 0xc85a10, 0.4},
    {Colour::orange, 0xffa040, 0.7}, {Colour::orange, 0xf05818, 1.0}, {Colour::yellow, 0xf4d018, 0},
    {Colour::yellow, 0xd0a414, 0.3}, {Colour::yellow, 0xf4ec80, 0.8}, {Colour::yellow, 0xa08c10, 1.2},
    {Colour::green, 0x20a038, 0},    {Colour::green, 0x145c28, 0.3},  {Colour::green, 0x78c830, 0.6},
    {Colour::green, 0x18a078, 0.8},  {Colour::green, 0x98d8a0, 1.2},  {Colour::green, 0x486830, 1.0},
    {Colour::blue, 0x1c48d0, 0},     {Colour::blue, 0x142878, 0.3},   {Colour::blue, 0x3890e0, 0.2},
    {Colour::blue, 0x98b8e8, 1.0},   {Colour::blue, 0x30b8d8, 1.0},   {Colour::purple, 0x8030b0, 0},
    {Colour::purple, 0x501868, 0.3}, {Colour::purple, 0xb088d8, 0.9}, {Colour::purple, 0x301424, 1.5},
    {Colour::purple, 0x3a2026, 1.7}, {Colour::purple, 0x902878, 0.8}, {Colour::pink, 0xf888b8, 0},
    {Colour::pink, 0xe83890, 0.5},   {Colour::pink, 0xf8c0cc, 0.6},   {Colour::brown, 0x74421c, 0},
    {Colour::brown, 0x442818, 0.4},  {Colour::brown, 0xa87444, 0.7},  {Colour::white, 0xf4f4f0, 0},
    {Colour::white, 0xd0d4dc, 0.5},  {Colour::white, 0xf0e8d0, 0.6},  {Colour::grey, 0x888888, 0},
    {Colour::grey, 0xb0b0b4, 0.5},   {Colour::grey, 0x585c60, 0.5},   {Colour::black, 0x141414, 0},
    {Colour::black, 0x303034, 0.4},  {Colour::diamond, 0xf0f0f0, 0},  {Colour::diamond, 0xc0c0c0, 0.5},
}};

/// Standard deviations in Oklab. That of hue grows with chroma, being an angle.
struct Leeway {
    double lightness;
    double chroma;
    double hue;
    double hue_radians;
};

constexpr Leeway within_a_set{0.06, 0.03, 0.012, 0.05};
constexpr Leeway between_sets{0.11, 0.045, 0.016, 0.12};

double squared_distance(Shade a, Shade b, const Leeway& leeway) {
    const double chroma_a = std::hypot(a.green_red, a.blue_yellow);
    const double chroma_b = std::hypot(b.green_red, b.blue_yellow);
    const double chroma = chroma_a - chroma_b;
    const double across = std::pow(a.green_red - b.green_red, 2) + std::pow(a.blue_yellow - b.blue_yellow, 2);
    const double hue_leeway = leeway.hue + leeway.hue_radians * std::sqrt(chroma_a * chroma_b);
    return std::pow((a.lightness - b.lightness) / leeway.lightness, 2) + std::pow(chroma / leeway.chroma, 2) +
           std::max(0.0, across - chroma * chroma) / (hue_leeway * hue_leeway);
}

/// A Student's t: glare and shadow throw a shade farther than a normal curve would allow.
double surprise_at(double squared) {
    constexpr double freedom = 8;
    return (freedom + 3) / 2 * std::log1p(squared / freedom);
}

double linear_light(double encoded) {
    const double value = std::clamp(encoded, 0.0, 1.0);
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

const std::vector<Shade>& example_shades() {
    static const std::vector<Shade> shades = [] {
        std::vector<Shade> all;
        for (const Example& example : examples) {
            const auto channel = [&](unsigned shift) {
                return static_cast<float>((example.rgb >> shift) & 255U) / 255;
            };
            all.push_back(shade_of({channel(16), channel(8), channel(0)}));
        }
        return all;
    }();
    return shades;
}

}  // namespace

Shade shade_of(Tint tint) {
    const double r = linear_light(tint.red);
    const double g = linear_light(tint.green);
    const double b = linear_light(tint.blue);
    const double l = std::cbrt(0.41222 * r + 0.53633 * g + 0.05145 * b);
    const double m = std::cbrt(0.21190 * r + 0.68070 * g + 0.10740 * b);
    const double s = std::cbrt(0.08830 * r + 0.28172 * g + 0.62998 * b);
    return {0.21045 * l + 0.79362 * m - 0.00407 * s, 1.97800 * l - 2.42859 * m + 0.45059 * s,
            0.02590 * l + 0.78277 * m - 0.80867 * s};
}

Shade blend(Shade from, Shade to, double share) {
    return {std::lerp(from.lightness, to.lightness, share), std::lerp(from.green_red, to.green_red, share),
            std::lerp(from.blue_yellow, to.blue_yellow, share)};
}

double mismatch(Shade a, Shade b) {
    return surprise_at(squared_distance(a, b, within_a_set));
}

double misnaming(Shade shade, Colour name) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < examples.size(); ++i) {
        if (examples[i].name == name) {
            const double cost = surprise_at(squared_distance(shade, example_shades()[i], between_sets));
            least = std::min(least, cost + examples[i].rarity);
        }
    }
    return least;
}

}  // namespace molus
