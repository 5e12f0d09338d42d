#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace molus::simulator {

inline constexpr float pi = std::numbers::pi_v<float>;

/// A place or a direction, in stone radii. The table is the plane z = 0, and z points up.
struct Vec {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// Linear red, green and blue, in x, y and z.
using Rgb = Vec;

inline Vec operator+(Vec a, Vec b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vec operator-(Vec a, Vec b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vec operator-(Vec a) {
    return {-a.x, -a.y, -a.z};
}
inline Vec operator*(Vec a, Vec b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
inline Vec operator*(Vec a, float k) {
    return {a.x * k, a.y * k, a.z * k};
}
inline Vec& operator+=(Vec& a, Vec b) {
    return a = a + b;
}

inline float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec cross(Vec a, Vec b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float length(Vec a) {
    return std::sqrt(dot(a, a));
}
inline Vec unit(Vec a) {
    return a * (1 / std::sqrt(dot(a, a) + 1e-20F));
}
inline Vec mix(Vec a, Vec b, float share) {
    return a + (b - a) * share;
}
inline float mix(float a, float b, float share) {
    return a + (b - a) * share;
}
inline Vec reflect(Vec ray, Vec normal) {
    return ray - normal * (2 * dot(ray, normal));
}

/// Turned about the vertical.
inline Vec turned(Vec a, float cosine, float sine) {
    return {a.x * cosine - a.y * sine, a.x * sine + a.y * cosine, a.z};
}
inline Vec turned(Vec a, float angle) {
    return turned(a, std::cos(angle), std::sin(angle));
}

inline Vec direction(float bearing, float elevation) {
    return turned({std::cos(elevation), 0, std::sin(elevation)}, bearing);
}

inline float radians(float degrees) {
    return degrees * pi / 180;
}
inline float saturate(float value) {
    return std::clamp(value, 0.F, 1.F);
}
inline float smoothstep(float from, float to, float value) {
    const float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

inline Rgb grey(float level) {
    return {level, level, level};
}
inline float brightness(Rgb colour) {
    return dot(colour, {0.25F, 0.62F, 0.13F});
}
inline Rgb power(Rgb colour, float exponent) {
    return {std::pow(colour.x, exponent), std::pow(colour.y, exponent), std::pow(colour.z, exponent)};
}

/// The linear colour of a hue in degrees, and a saturation and value as a colour picker shows them.
inline Rgb hsv(float hue, float saturation, float value) {
    const auto channel = [&](float offset) {
        const float k = std::fmod(offset + hue / 60 + 12, 6.F);
        return value * (1 - saturation * saturate(std::min(k, 4 - k)));
    };
    return power({channel(5), channel(3), channel(1)}, 2.2F);
}

}  // namespace molus::simulator
