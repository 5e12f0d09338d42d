#include "calibration/stone.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace molus {

std::vector<Stone> sure_stones(std::span<const Stone> stones) {
    std::vector<Stone> sure;
    std::ranges::copy_if(stones, std::back_inserter(sure), &Stone::is_sure);
    return sure;
}

double logit_of(double probability) {
    const double bounded = std::clamp(probability, 1e-6, 1 - 1e-6);
    return std::log(bounded / (1 - bounded));
}

float probability_of(double logit) {
    return static_cast<float>(1 / (1 + std::exp(-logit)));
}

}  // namespace molus
