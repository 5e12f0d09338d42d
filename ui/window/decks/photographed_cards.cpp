#include "ui/window/decks/photographed_cards.h"

#include <algorithm>
#include <span>

#include "engine/limits.h"
#include "vision/sources/picture_file.h"

namespace molus {
namespace {

CardPicture compressed_picture(const cv::Mat& pixels) {
    for (const int quality : {85, 70, 50, 25, 10}) {
        if (std::vector<std::uint8_t> jpeg = jpeg_of(pixels, quality); jpeg.size() <= limits::picture_bytes) {
            return CardPicture(std::move(jpeg));
        }
    }
    return {};
}

std::ptrdiff_t count_like(std::span<const PhotographedCard> cards, const std::optional<Card>& card) {
    return std::ranges::count_if(cards, [&](const PhotographedCard& other) {
        const std::optional<Card> read = other.card();
        return card && read && are_alike(*read, *card, {});
    });
}

}  // namespace

int PhotographedCards::add(const CardSpread& spread) {
    const std::size_t before = cards.size();
    CardSpread all{{cards.begin(), cards.end()}, colours};
    join_spreads(all, spread);
    colours = all.colours;
    const auto is_in_set = [&](Colour colour) { return std::ranges::count(colours, colour) > 0; };
    for (std::size_t i = 0; i < all.cards.size(); ++i) {
        const CardReading& reading = all.cards[i];
        if (i < before) {
            const bool stands = cards[i].drawn && std::ranges::all_of(cards[i].colours.value(), is_in_set);
            cards[i] = stands ? cards[i] : PhotographedCard{reading, cards[i].jpeg};
        } else if (count_like(std::span(cards).first(before), reading.card()) == 0) {
            cards.push_back({reading, compressed_picture(reading.picture)});
        }
    }
    for (PhotographedCard& card : cards) {
        card.doubtful = card.doubtful || count_like(cards, card.card()) > 1;
    }
    std::ranges::stable_sort(cards, {}, [](const PhotographedCard& card) {
        return !card.card() ? 0 : card.doubtful ? 1 : 2;
    });
    return static_cast<int>(cards.size() - before);
}

int PhotographedCards::count_read() const {
    return static_cast<int>(
        std::ranges::count_if(cards, [](const PhotographedCard& card) { return card.card().has_value(); }));
}

}  // namespace molus
