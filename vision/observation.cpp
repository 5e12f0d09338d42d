#include "vision/observation.h"

#include <algorithm>
#include <cmath>

#include "engine/base/json.h"

namespace molus {
namespace {

// In nats.
constexpr double even_odds_presence = 3;  // A detection of confidence 0.5 is still rare on bare table.
constexpr double least_presence = -8;
constexpr double most_presence = 7.5;
constexpr double softness = 6;  // A stone is more often missed than invented, so the mean favours high values.
constexpr double least_colour_log_prob = -8;

constexpr int most_averaged = 5;  // Looks. More smooths out noise, but forgets a bad first look more slowly.

}  // namespace

double presence_of(double confidence) {
    return std::clamp(even_odds_presence + logit_of(confidence), least_presence, most_presence);
}

void Spot::add_look(double seen_presence, const ColourLogProbs& seen_log_probs) {
    const double share = 1.0 / std::min(++looks, most_averaged);
    // A look that finds no stone tells no colour.
    colour_looks = (looks == 1 ? 0 : colour_looks) + (seen_presence < 0 ? 0 : 1);
    const double colour_share = seen_presence < 0 ? 0 : 1.0 / std::min(colour_looks, most_averaged);
    const double soft_mean = std::lerp(std::exp(presence / softness), std::exp(seen_presence / softness), share);
    presence = to_decimals(softness * std::log(soft_mean), 2);  // Rounding keeps a trace short.
    for (const auto& [colour, seen] : seen_log_probs) {
        const double bounded = std::max(seen, least_colour_log_prob);
        double& mean = log_probs.try_emplace(colour, bounded).first->second;
        mean = to_decimals(std::lerp(mean, bounded, colour_share), 2);
    }
}

double Spot::confidence() const {
    return 1 / (1 + std::exp(even_odds_presence - presence));
}

bool Spot::counts_as_neighbour() const {
    return is_sure() && (replaced > long_ago || likeliest(log_probs) != Colour::diamond);
}

bool Focus::holds(const Spot& spot) const {
    return std::ranges::count(figure, spot.id, &Member::spot) > 0;
}

Pixel transform_point(Pixel pixel, const cv::Matx33d& map) {
    return Grid{map}.pixel_at(pixel.x, pixel.y);
}

}  // namespace molus
