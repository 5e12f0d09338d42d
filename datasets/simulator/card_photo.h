#pragma once

#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

#include "engine/card.h"

namespace molus::simulator {

struct CardPhotoPlan {
    std::uint64_t seed = 0;  ///< Picks the artwork, the table, the light and the camera.
    std::vector<Card> cards;
    cv::Size size{1600, 1200};
    bool backs_up = false;
    bool overlapping = false;
};

/// A photograph of cards in a made-up artwork, spread on a table.
[[nodiscard]] cv::Mat card_photo(const CardPhotoPlan& plan);

/// The artwork that a seed picks, in words.
[[nodiscard]] std::string artwork_of(std::uint64_t seed);

/// Cards of three to seven cells, some of which touch only by a corner or not at all.
[[nodiscard]] std::vector<Card> random_cards(std::uint64_t seed, int count, const std::array<Colour, 4>& colours);

}  // namespace molus::simulator
