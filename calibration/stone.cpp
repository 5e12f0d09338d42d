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

double logit_of(double odds) {
    return std::log(odds / (1 - odds));
}

}  // namespace molus
