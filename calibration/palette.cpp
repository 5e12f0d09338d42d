#include "calibration/palette.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace molus {
namespace {

constexpr double longest_memory = 24;  // In stones: older ones fade, so that a slowly changing light is followed.

// Of `colourless`. A doubtful diamond, once learned as a colour, would confirm itself as one.
constexpr float plainly_coloured = 0.2F;

// In nats.
constexpr double unseen_cost = 3.0;     // A name covers far more shades than one set's stones do.
constexpr double off_shade_cost = 5.5;  // Of a stone that suits its name but not the learned mean, as a spare might.
constexpr double too_alike = 3.5;       // Between two colours. Higher warns of sets that would have worked.
constexpr double odd_stone_cost = 4.5;  // A stone that costs more than this as any colour leans towards the diamond.
constexpr double unlike_all_cost = 7;   // One that costs more than this is the diamond, clear or not.
constexpr double most_by_tint = 4;      // For or against a diamond that has been learned.
constexpr double logit_variance = 6;    // Of `colourless`, between looks at stones of one kind.

// What a stone's chroma can add. Clear glass looks unlike itself on another stripe of a cloth, so less counts against
// it than for it.
constexpr double most_for_diamond = 7;
constexpr double most_against_diamond = -1.5;
constexpr double least_chroma_spread = 0.07;  // Between stones of one colour, from noise, glare and the angle of view.

double colourless_logit(const Stone& stone) {
    return logit_of(std::clamp<double>(stone.colourless, 1e-4, 1 - 1e-4));
}

double either(double cost_a, double cost_b) {
    return -std::log(std::exp(-cost_a) + std::exp(-cost_b));
}

}  // namespace

Colour likeliest(const ColourLogProbs& log_probs) {
    return std::ranges::max_element(log_probs, {}, &ColourLogProbs::value_type::second)->first;
}

Palette::Palette(std::span<const Colour> colours, Naming kind)
    : colours_(colours.begin(), colours.end()), kind_(kind) {}

void Palette::learn_from_crowd(std::span<const Stone> stones) {
    std::vector<Stone> coloured;
    std::vector<Oklab> shades;
    for (const Stone& stone : stones) {
        if (stone.colourless < plainly_coloured) {
            coloured.push_back(stone);
            shades.push_back(oklab_of(stone.tint));
        }
    }
    const std::vector<Colour> names = name_shades(shades, colours_, kind_);
    for (const Colour name : names) {
        learned_.erase(name);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        learn(coloured[i], names[i]);
    }
}

void Palette::learn(const Stone& stone, Colour colour, double weight) {
    Learned& learned = learned_[colour];
    const LogChroma off = stone.chroma - learned.chroma;
    const double variance = learned.weight > 0 ? off.ddot(off) / 2 : 0;
    learned.weight = std::min(learned.weight + weight, std::max(longest_memory, weight));
    learned.chroma += off * (weight / learned.weight);
    learned.chroma_variance = std::lerp(learned.chroma_variance, variance, weight / learned.weight);
    learned.mean = blend(learned.mean, oklab_of(stone.tint), weight / learned.weight);
    learned.colourless_logit = std::lerp(learned.colourless_logit, colourless_logit(stone), weight / learned.weight);
    if (colour == Colour::diamond) {
        learned.weight = std::min(learned.weight, longest_memory / 6);  // There is one of it for six of each colour.
    }
}

double Palette::Learned::chroma_cost(LogChroma seen) const {
    // A Student's t in two dimensions, with four degrees of freedom.
    const double variance = least_chroma_spread * least_chroma_spread + chroma_variance;
    const LogChroma off = seen - chroma;
    return std::log(variance) + 3 * std::log1p(off.ddot(off) / (4 * variance));
}

double Palette::cost(Oklab shade, Colour colour) const {
    const auto learned = learned_.find(colour);
    if (learned == learned_.end()) {
        // Once the other three groups are known, a stone that is like none of them has the name that is left.
        const bool is_last =
            kind_ == Naming::of_one_box && learned_.size() - learned_.count(Colour::diamond) + 1 == colours_.size();
        return unseen_cost +
               (is_last ? std::min(naming_cost(shade, colour), off_shade_cost) : naming_cost(shade, colour));
    }
    // A mean of few stones is itself uncertain, and may be this very stone's.
    return either(mismatch(shade, learned->second.mean) + 2 / learned->second.weight,
                  off_shade_cost + naming_cost(shade, colour));
}

double Palette::diamond_logit(const Stone& stone, Colour likeliest_colour, double cost_as_colour) const {
    const double logit = colourless_logit(stone);
    const auto diamond = learned_.find(Colour::diamond);
    if (diamond == learned_.end()) {
        // A stone that matches a colour closely is less likely the diamond, however clear it seems.
        return std::max(logit + std::clamp(cost_as_colour - odd_stone_cost, -2.0, 2.5),
                        std::min(cost_as_colour - unlike_all_cost, most_by_tint));
    }
    // A linear discriminant between this set's diamond and that colour, as the net has seen them on this table.
    const auto rival = learned_.find(likeliest_colour);
    const double as_diamond = diamond->second.colourless_logit;
    const double as_colour = rival != learned_.end() ? rival->second.colourless_logit : -std::abs(as_diamond);
    const double slope = std::clamp((as_diamond - as_colour) / logit_variance, 0.0, 1.0);
    // The net can give clear glass the colour of the lamp or of its neighbours. The raw chroma is a second cue.
    const double by_pixels = rival == learned_.end()
                                 ? 0
                                 : rival->second.chroma_cost(stone.chroma) - diamond->second.chroma_cost(stone.chroma);
    return slope * (logit - (as_diamond + as_colour) / 2) +
           std::clamp(by_pixels, most_against_diamond, most_for_diamond) +
           std::clamp(cost_as_colour - mismatch(oklab_of(stone.tint), diamond->second.mean), -most_by_tint,
                      most_by_tint);
}

ColourLogProbs Palette::log_probs(const Stone& stone) const {
    const Oklab shade = oklab_of(stone.tint);
    ColourLogProbs result;
    double total = 0;
    for (const Colour colour : colours_) {
        result[colour] = -cost(shade, colour);
        total += std::exp(result[colour]);
    }
    const double lean = diamond_logit(stone, likeliest(result), -std::log(total));
    for (auto& [colour, value] : result) {
        value -= std::log(total) + std::log1p(std::exp(lean));
    }
    result[Colour::diamond] = -std::log1p(std::exp(-lean));
    return result;
}

double Palette::familiarity(const Stone& stone) const {
    double least = odd_stone_cost;
    for (const auto& [colour, learned] : learned_) {
        least = colour == Colour::diamond ? least : std::min(least, cost(oklab_of(stone.tint), colour));
    }
    return odd_stone_cost - least;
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
                                   ? first->second.weight > 8 && naming_cost(first->second.mean, b) < 2 * too_alike
                                   : a < b && mismatch(first->second.mean, second->second.mean) < too_alike;
            if (alike) {
                pairs.emplace_back(std::min(a, b), std::max(a, b));
            }
        }
    }
    return pairs;
}

std::vector<Misnamed> Palette::misnamed() const {
    std::vector<Misnamed> found;
    for (const auto& [named, learned] : learned_) {
        const auto cost_of = [mean = learned.mean](int name) { return naming_cost(mean, static_cast<Colour>(name)); };
        std::array<int, static_cast<std::size_t>(Colour::diamond)> names{};
        std::iota(names.begin(), names.end(), 0);
        const int seen = std::ranges::min(names, {}, cost_of);
        if (named != Colour::diamond && learned.weight >= 2 &&
            std::ranges::count(colours_, static_cast<Colour>(seen)) == 0 &&
            cost_of(static_cast<int>(named)) > cost_of(seen) + off_shade_cost) {
            found.push_back({named, static_cast<Colour>(seen)});
        }
    }
    return found;
}

}  // namespace molus
