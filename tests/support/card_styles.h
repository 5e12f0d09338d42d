#pragma once

#include <algorithm>

#include "datasets/simulator/card_photo.h"
#include "engine/deck.h"
#include "vision/cards/card_reader.h"

namespace molus {

struct CardScore {
    int cards = 0;
    int right = 0;
    int wrong = 0;
    int wrong_and_sure = 0;

    void add(std::vector<Card> truth, const CardSpread& spread) {
        cards += static_cast<int>(truth.size());
        for (const CardReading& reading : spread.cards) {
            if (const std::optional<Card> card = reading.card()) {
                const auto match =
                    std::ranges::find_if(truth, [&](const Card& one) { return are_alike(one, *card, {}); });
                if (match == truth.end()) {
                    ++wrong;
                    wrong_and_sure += reading.doubtful ? 0 : 1;
                } else {
                    ++right;
                    truth.erase(match);
                }
            }
        }
    }
};

inline std::array<Colour, 4> colours_of_style(std::uint64_t seed) {
    return seed % 5 == 0 ? std::array{Colour::orange, Colour::purple, Colour::green, Colour::blue} : Options{}.colours;
}

/// By turns, eight cards before a webcam and the whole box in a photograph.
inline simulator::CardPhotoPlan photo_of_style(std::uint64_t seed) {
    const bool box = seed % 2 == 0;
    return {seed, simulator::random_cards(seed, box ? 18 : 8, colours_of_style(seed)),
            box ? cv::Size(2016, 1512) : cv::Size(1280, 720)};
}

}  // namespace molus
