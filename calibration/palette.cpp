#include "calibration/palette.h"

#include <algorithm>
#include <cmath>

#include "calibration/naming.h"

namespace molus {
namespace {

constexpr double longest_memory = 24;  // In stones: older ones fade, so that a slowly changing light is followed.

// Of `colourless`. A doubtful diamond, once learned as a colour, would confirm itself as one.
constexpr float plainly_coloured = 0.2F;

// In nats.
constexpr double unseen_cost = 3.0;     // A name covers far more shades than one set's stones do.
constexpr double off_shade_cost = 5.5;  // Of a stone that suits its name but not its fellows, as a stand-in might.
constexpr double too_alike = 3.5;       // Between two colours. Higher warns of sets that would have worked.
constexpr double odd_stone_cost = 4.5;  // A stone that costs more than this as any colour leans towards the diamond.
constexpr double plain_diamond = 2.0;   // The log odds of `colourless` for a diamond that the net has no trouble with.

// What a stone's cast can add to those odds. Clear glass looks unlike itself on another stripe of a cloth, so less
// counts against it than for it.
constexpr double most_for_diamond = 7;
constexpr double most_against_diamond = -1.5;

constexpr double least_cast_spread = 0.07;  // Between stones of one colour, from noise, glare and the angle of view.

double colourless_logit(const Stone& stone) {
    return logit_of(std::clamp<double>(stone.colourless, 1e-4, 1 - 1e-4));
}

double either(double cost_a, double cost_b) {
    return -std::log(std::exp(-cost_a) + std::exp(-cost_b));
}

}  // namespace

Colour likeliest(const ColourOdds& odds) {
    return std::ranges::max_element(odds, {}, &ColourOdds::value_type::second)->first;
}

Palette::Palette(std::span<const Colour> colours) : colours_(colours.begin(), colours.end()) {}

void Palette::learn_from_crowd(std::span<const Stone> stones) {
    std::vector<Stone> coloured;
    std::vector<Shade> shades;
    for (const Stone& stone : stones) {
        if (stone.colourless < plainly_coloured) {
            coloured.push_back(stone);
            shades.push_back(shade_of(stone.tint));
        }
    }
    const std::vector<Colour> names = name_shades(shades, colours_);
    for (const Colour name : names) {
        learned_.erase(name);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        learn(coloured[i], names[i]);
    }
}

void Palette::learn(const Stone& stone, Colour colour, double weight) {
    Learned& learned = learned_[colour];
    const Cast off = stone.cast - learned.cast;
    const double variance = learned.weight > 0 ? off.ddot(off) / 2 : 0;
    learned.weight = std::min(learned.weight + weight, std::max(longest_memory, weight));
    learned.cast += off * (weight / learned.weight);
    learned.cast_variance = std::lerp(learned.cast_variance, variance, weight / learned.weight);
    learned.mean = blend(learned.mean, shade_of(stone.tint), weight / learned.weight);
    if (colour == Colour::diamond) {
        diamond_logit_ = std::lerp(diamond_logit_, colourless_logit(stone), weight / learned.weight);
        learned.weight = std::min(learned.weight, longest_memory / 6);  // There is one of it for six of each colour.
    }
}

double Palette::Learned::surprise_at(Cast seen) const {
    // A Student's t in two dimensions, with four degrees of freedom.
    const double variance = least_cast_spread * least_cast_spread + cast_variance;
    const Cast off = seen - cast;
    return std::log(variance) + 3 * std::log1p(off.ddot(off) / (4 * variance));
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

double Palette::lean_to_diamond(const Stone& stone, Colour likeliest_colour, double cost_as_colour) const {
    // A stone unlike all the set's colours is the diamond even if it is milky, and one just like its fellows is not.
    double lean = colourless_logit(stone) + std::clamp(cost_as_colour - odd_stone_cost, -2.0, 2.5);
    if (const auto diamond = learned_.find(Colour::diamond); diamond != learned_.end()) {
        // Where the net underrates this set's diamond, make up for it on stones that have its tint.
        const double likeness = cost_as_colour - mismatch(shade_of(stone.tint), diamond->second.mean);
        lean += std::clamp(plain_diamond - diamond_logit_, 0.0, 6.0) / (1 + std::exp(-likeness));
        // The net can give clear glass the colour of the lamp or of its neighbours. The pixels are a second witness.
        if (const auto rival = learned_.find(likeliest_colour); rival != learned_.end()) {
            lean += std::clamp(rival->second.surprise_at(stone.cast) - diamond->second.surprise_at(stone.cast),
                               most_against_diamond, most_for_diamond);
        }
    }
    return lean;
}

ColourOdds Palette::odds(const Stone& stone) const {
    const Shade shade = shade_of(stone.tint);
    ColourOdds odds;
    double total = 0;
    for (const Colour colour : colours_) {
        odds[colour] = -cost(shade, colour);
        total += std::exp(odds[colour]);
    }
    const double lean = lean_to_diamond(stone, likeliest(odds), -std::log(total));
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
