#include "vision/detection/context.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>
#include <opencv2/core.hpp>

#include "embedded/calibration.h"

namespace molus {
namespace {

constexpr float least_spacing = 0.6F;    // 1 is touching. Stones in a heap can overlap down to this.
constexpr float size_spread = 0.15F;     // Of the logarithm of the radius, within a set.
constexpr float tint_spread = 0.11F;     // Between stones of one colour.
constexpr float neighbourhood = 6;       // In radii.
constexpr float detailed_radius = 14;    // Pixels. In fewer, any dot can look like a stone.
constexpr float half_vote_logit = 2.5F;  // Clutter gives many middling scores, so only a high one votes in full.
constexpr float lookalike_penalty = 4;   // Nats off the colourless logit, times ln(1 + colourless look-alikes).
constexpr float uniqueness_bonus = 1;    // Nats added to it for a stone with no look-alike among many.

float gaussian(double distance, float spread) {
    return static_cast<float>(std::exp(-distance * distance / (2 * spread * spread)));
}

std::vector<float> votes_of(std::span<const Stone> stones) {
    std::vector<float> votes(stones.size());
    std::ranges::transform(stones, votes.begin(), [](const Stone& stone) {
        return probability_of(logit_of(stone.confidence) - half_vote_logit);
    });
    return votes;
}

/// How far apart two stones lie on the table: 1 if they touch.
float spacing_of(const Stone& stone, const Stone& surer) {
    const Pixel off = stone.centre - surer.centre;
    const float angle = std::atan2(surer.squash.along_diagonal, surer.squash.along_x) / 2;
    const Pixel axis(std::cos(angle), std::sin(angle));
    const float stretch = std::exp(std::hypot(surer.squash.along_x, surer.squash.along_diagonal));
    return std::hypot(off.dot(axis), static_cast<float>(axis.cross(off)) * stretch) / (stone.radius + surer.radius);
}

float likeness_of_tint(const Stone& a, const Stone& b) {
    const cv::Vec3f off(a.tint.red - b.tint.red, a.tint.green - b.tint.green, a.tint.blue - b.tint.blue);
    return gaussian(cv::norm(off), tint_spread);
}

float resemblance_of(const Stone& a, const Stone& b) {
    return gaussian(std::log(a.radius / b.radius), size_spread) * likeness_of_tint(a, b);
}

float saturated(float count) {
    return count / (count + 1);
}

ContextFeatures context_of(const Stone& stone, std::span<const Stone> all, std::span<const float> all_votes) {
    float sure_alike = 0;
    float doubtful_alike = 0;
    float sure_nearby = 0;
    float diamonds = 0;
    float votes = 0;
    float size_votes = 0;
    float size_misfit = 0;
    float overlap = 0;
    float unlike_nearby = 0;
    for (const Stone& other : all) {
        if (&other != &stone) {
            const float vote = all_votes[&other - all.data()];
            const double radii = cv::norm(other.centre - stone.centre) / other.radius;
            const float nearness = gaussian(radii, neighbourhood);
            const float alike = resemblance_of(stone, other);
            // Perspective changes the size across the picture, so near stones tell most about it.
            const float size_vote = vote / static_cast<float>(1 + radii / neighbourhood);
            sure_alike += alike * (1 - other.colourless) * other.confidence * other.confidence;
            // Clear glass reads as white, but must not count as similar to a white stone.
            const float as_clear = 1 - std::abs(stone.colourless - other.colourless);
            doubtful_alike += alike * as_clear * (1 - other.confidence) * (1 - nearness);
            sure_nearby += vote * nearness;
            unlike_nearby += vote * nearness * (1 - likeness_of_tint(stone, other));
            diamonds += other.colourless * vote;
            votes += vote;
            size_votes += size_vote;
            if (other.confidence > stone.confidence && radii < neighbourhood) {
                overlap = std::max(overlap, vote * (1 - spacing_of(stone, other)));
            }
            size_misfit += size_vote * std::log(stone.radius / other.radius);
        }
    }
    const auto logit = static_cast<float>(logit_of(stone.confidence));
    const float coloured = 1 - stone.colourless;
    return {1,
            stone.colourless,
            logit * coloured,
            logit * stone.colourless,
            saturated(sure_alike) * coloured,
            std::log1p(doubtful_alike),
            saturated(sure_nearby),
            saturated(diamonds) * stone.colourless,
            saturated(votes) * coloured,
            saturated(votes) * stone.colourless,
            std::max(std::abs(size_misfit) / (size_votes + 1) - size_spread / 2, 0.F),
            overlap,
            overlap * (1 - stone.confidence),
            saturated(unlike_nearby),
            std::max(std::log(detailed_radius / stone.radius), 0.F) * std::log1p(doubtful_alike)};
}

}  // namespace

std::vector<Stone> without_overlaps(std::vector<Stone> stones) {
    std::ranges::stable_sort(stones, std::greater{}, &Stone::confidence);
    std::vector<Stone> kept;
    for (const Stone& stone : stones) {
        if (std::ranges::none_of(kept, [&](const Stone& surer) { return spacing_of(stone, surer) < least_spacing; })) {
            kept.push_back(stone);
        }
    }
    return kept;
}

void rescore_colourless(std::vector<Stone>& stones) {
    const std::vector<Stone> examined = stones;
    const std::vector<float> votes = votes_of(stones);
    for (std::size_t index = 0; index < stones.size(); ++index) {
        const Stone& stone = examined[index];
        float others = 0;
        float lookalikes = 0;
        float colourless_lookalikes = 0;
        for (const Stone& other : examined) {
            if (&other != &stone) {
                // A far fainter look-alike is a mark on the table.
                const float vote = std::min(votes[&other - examined.data()],
                                            probability_of(logit_of(other.confidence) - logit_of(stone.confidence)));
                const float alike = resemblance_of(stone, other);
                others += votes[&other - examined.data()];
                lookalikes += vote * alike;
                colourless_lookalikes += vote * alike * other.colourless;
            }
        }
        const float bonus = uniqueness_bonus * saturated(others / 4) * std::exp(-lookalikes);
        stones[index].colourless =
            probability_of(logit_of(stone.colourless) + bonus - lookalike_penalty * std::log1p(colourless_lookalikes));
    }
}

bool differ_in_tint(std::span<const Stone> stones) {
    constexpr float alike = 0.01F;  // Three standard deviations apart.
    return std::ranges::any_of(stones, [&](const Stone& stone) { return likeness_of_tint(stone, stones[0]) < alike; });
}

RadiusEstimate shared_radius(std::span<const Stone> stones) {
    const std::vector<float> votes = votes_of(stones);
    RadiusEstimate best;
    for (const Stone& candidate : stones) {
        float support = 0;
        float sum = 0;
        for (const Stone& other : stones) {
            const float vote = std::min(other.radius / detailed_radius, 1.F) * votes[&other - stones.data()] *
                               gaussian(std::log(candidate.radius / other.radius), size_spread);
            support += vote;
            sum += vote * other.radius;
        }
        if (candidate.confidence > faint_stone && support > best.support) {
            best = {sum / support, support};
        }
    }
    return best;
}

std::vector<ContextFeatures> contexts_of(std::span<const Stone> stones) {
    const std::vector<float> votes = votes_of(stones);
    std::vector<ContextFeatures> contexts(stones.size());
    std::ranges::transform(stones, contexts.begin(),
                           [&](const Stone& stone) { return context_of(stone, stones, votes); });
    return contexts;
}

void calibrate(std::vector<Stone>& stones) {
    static const auto weights = nlohmann::json::parse(embedded::calibration()).at("weights").get<ContextFeatures>();
    const std::vector<ContextFeatures> contexts = contexts_of(stones);
    for (std::size_t index = 0; index < stones.size(); ++index) {
        const ContextFeatures& features = contexts[index];
        stones[index].confidence =
            probability_of(std::inner_product(features.begin(), features.end(), weights.begin(), 0.0));
    }
}

}  // namespace molus
