#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace molus {

/// The value that this share of the others lie below; 0.5 gives the median. Nothing if there are none.
template <typename Value>
[[nodiscard]] std::optional<Value> quantile(std::vector<Value> values, double share) {
    if (values.empty()) {
        return std::nullopt;
    }
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

}  // namespace molus
