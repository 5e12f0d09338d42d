#include "vision/naming/namer.h"

namespace molus {
namespace {

// What a stone teaches the palette, against 1 for a stone of the figure.
constexpr double vouched_weight = 3;
constexpr double pool_stone_weight = 0.5;

constexpr double plain_pool_stone = 0.8;  // Odds. Lower follows the light sooner, and may learn its own mistakes.

}  // namespace

std::vector<SeenStone> Namer::name(const cv::Mat& picture, std::span<const Stone> stones, bool whole) {
    if (!confirmed_ && whole) {
        palette_.learn_from_crowd(sure_stones(stones));
    }
    std::vector<SeenStone> named;
    named.reserve(stones.size());
    for (const Stone& stone : stones) {
        named.push_back({stone, palette_.odds(stone)});
    }
    vouched_.apply(picture, named);
    return named;
}

void Namer::learn(std::span<const SeenStone> stones, const std::map<Cell, std::size_t>& members, const Figure& game) {
    std::vector<bool> in_figure(stones.size());
    for (const auto& [cell, index] : members) {
        in_figure[index] = true;
        if (stones[index].is_sure() && !stones[index].vouched) {
            palette_.learn(stones[index].stone, game.at(cell));
        }
    }
    for (std::size_t index = 0; index < stones.size(); ++index) {
        const SeenStone& seen = stones[index];
        const Colour colour = likeliest(seen.odds);
        if (!in_figure[index] && !seen.vouched && colour != Colour::diamond &&
            seen.chance_of(colour) > plain_pool_stone) {
            palette_.learn(seen.stone, colour, pool_stone_weight);
        }
    }
    confirmed_ = confirmed_ || game.size() > 1;
}

void Namer::vouch(const cv::Mat& picture, const Stone& stone, std::optional<Colour> colour) {
    if (colour && stone.confidence > 0) {
        palette_.learn(stone, *colour, vouched_weight);
        confirmed_ = true;
    }
    vouched_.add(picture, stone, colour);
}

}  // namespace molus
