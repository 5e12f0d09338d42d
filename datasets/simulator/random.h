#pragma once

#include <cstdint>
#include <initializer_list>

#include "datasets/simulator/vec.h"

namespace molus::simulator {

/// Seeded draws that, unlike the standard distributions, are the same with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) { state_ = bits(); }

    std::uint64_t bits() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15ULL;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBULL;
        return z ^ (z >> 31U);
    }

    float between(float low, float high) { return mix(low, high, static_cast<float>(bits() >> 40U) / 16777216.F); }
    float around(float reach) { return between(-reach, reach); }
    float angle() { return between(0, 2 * pi); }
    bool chance(float probability) { return between(0, 1) < probability; }
    Vec offset(float reach) { return {around(reach), around(reach), around(reach)}; }
    Vec flat_offset(float reach) { return {around(reach), around(reach), 0}; }

    /// Uniform in the logarithm: for sizes and strengths.
    float scale(float low, float high) { return low * std::pow(high / low, between(0, 1)); }

    /// Both ends included.
    int whole(int low, int high) { return low + static_cast<int>(bits() % static_cast<std::uint64_t>(high - low + 1)); }

    /// An index, drawn in proportion to its weight.
    int weighted(std::initializer_list<float> weights) {
        float total = 0;
        for (const float weight : weights) {
            total += weight;
        }
        float left = between(0, total);
        int index = 0;
        for (const float weight : weights) {
            left -= weight;
            if (left < 0) {
                return index;
            }
            ++index;
        }
        return 0;
    }

    template <class List>
    const auto& pick(const List& list) {
        return list[whole(0, static_cast<int>(list.size()) - 1)];
    }

private:
    std::uint64_t state_;
};

}  // namespace molus::simulator
