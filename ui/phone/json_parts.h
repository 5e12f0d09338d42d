#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/base/json.h"
#include "engine/nearness.h"
#include "ui/people/profile.h"

// JSON values that several replies to phones share.

namespace molus {

template <typename Range, typename Convert>
[[nodiscard]] Json json_list(const Range& range, Convert convert) {
    Json list = Json::array();
    for (const auto& item : range) {
        list.push_back(convert(item));
    }
    return list;
}

[[nodiscard]] inline Json cell_json(Cell cell) {
    return Json::array({cell.x, cell.y});
}

[[nodiscard]] inline Json colour_json(Colour colour) {
    return std::string(to_text(colour));
}

[[nodiscard]] inline Json card_json(const Card& card) {
    return {{"cells", json_list(card.shape, cell_json)}, {"colours", json_list(card.colours, colour_json)}};
}

[[nodiscard]] inline Json nearness_json(const Nearness& nearness, const std::string& text) {
    return {{"text", text},
            {"cells", json_list(nearness.cells, cell_json)},
            {"lacking", json_list(nearness.lacking, cell_json)}};
}

[[nodiscard]] inline std::string portrait_name(const Profile& person) {
    return fmt::format("{}-{}", to_text(person.animal), to_text(person.colour));
}

[[nodiscard]] inline Json badge_json(const Profile& person) {
    return {{"portrait", portrait_name(person)}, {"colour", fmt::format("#{:06x}", rgb_of(person.colour))}};
}

}  // namespace molus
