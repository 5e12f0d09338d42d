#include "calibration/palette.h"

#include <algorithm>
#include <cmath>

#include "calibration/naming.h"

namespace molus {
namespace {

constexpr double longest_memory = 24;   // In stones: older ones fade, so that a slowly changing light is followed.
constexpr double unseen_cost = 3.0;     // A name covers far more shades than one set's stones do.
constexpr double off_shade_cost = 5.5;  // Of a stone that suits its name but not its fellows, as a stand-in might.
constexpr double too_alike = 3.5;
constexpr double tint_say_on_diamond = 3.0;  // The most, in nats, that the tint adds to the net's word.

double either(double cost_a, double cost_b) {
    return -std::log(std::exp(-cost_a) + std::exp(-cost_b));
}

}  // namespace

Colour likeliest(const ColourOdds& odds) {
    return std::ranges::max_element(odds, {}, &ColourOdds::value_type::second)->first;
}

Palette::Palette(std::span<const Colour> colours) : colours_(colours.begin(), colours.end()) {}

void Palette::learn_from_crowd(std::span<const Stone> stones) {
    std::vector<Tint> tints;
    std::vector<Shade> shades;
    for (const Stone& stone : stones) {
        if (stone.colourless < 0.5) {
            tints.push_back(stone.tint);
            shades.push_back(shade_of(stone.tint));
        }
    }
    const std::vector<Colour> names = name_shades(shades, colours_);
    for (const Colour name : names) {
        learned_.erase(name);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        learn(tints[i], names[i]);
    }
}

void Palette::learn(Tint tint, Colour colour, double weight) {
    if (colour == Colour::diamond) {
        return;
    }
    Learned& learned = learned_[colour];
    learned.weight = std::min(learned.weight + weight, std::max(longest_memory, weight));
    learned.mean = blend(learned.mean, shade_of(tint), weight / learned.weight);
}

double Palette::cost(Shade shade, Colour colour) const {
    const auto learned = learned_.find(colour);
    if (learned == learned_.end()) {
        return unseen_cost + misnaming(shade, colour);
    }
    // A mean of few stones is itself uncertain, and may be this very stone's.
    return either(mismatch(shade, learned->second.mean) + 2 / learned->second.weight,
                  off_shade_cost + misnaming(shade, colour));
}

ColourOdds Palette::odds(const Stone& stone) const {
    const Shade shade = shade_of(stone.tint);
    ColourOdds odds;
    double total = 0;
    for (const Colour colour : colours_) {
        odds[colour] = -cost(shade, colour);
        total += std::exp(odds[colour]);
    }
    // A pale stone in a set with no pale colour is the diamond, even if it is too milky to look clear.
    const double pale = -unseen_cost - misnaming(shade, Colour::diamond) - std::log(total);
    const double colourless = std::clamp<double>(stone.colourless, 1e-4, 1 - 1e-4);
    const double lean =
        std::log(colourless / (1 - colourless)) + std::clamp(pale, -tint_say_on_diamond, tint_say_on_diamond);
    for (auto& [colour, value] : odds) {
        value -= std::log(total) + std::log1p(std::exp(lean));
    }
    odds[Colour::diamond] = -std::log1p(std::exp(-lean));
    return odds;
}

std::vector<std::pair<Colour, Colour>> Palette::confusable() const {
    std::vector<std::pair<Colour, Colour>> pairs;
    for (const Colour a : colours_) {
        for (const Colour b : colours_) {
            const auto first = learned_.find(a);
            const auto second = learned_.find(b);
            if (a == b || first == learned_.end()) {
                continue;
            }
            // Two colours that look the same were grouped under one name, which then has more than the box's six.
            const bool alike = second == learned_.end()
                                   ? first->second.weight > 8 && misnaming(first->second.mean, b) < 2 * too_alike
                                   : a < b && mismatch(first->second.mean, second->second.mean) < too_alike;
            if (alike) {
                pairs.emplace_back(std::min(a, b), std::max(a, b));
            }
        }
    }
    return pairs;
}

}  // namespace molus
