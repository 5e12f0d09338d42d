#include "engine/nearness.h"

#include <algorithm>

namespace molus {
namespace {

/// Every laying of every card that has one of its cells on the anchor.
std::vector<Nearness> layings_over(std::optional<Cell> anchor, const Figure& figure, const std::vector<Card>& cards,
                                   Laying laying) {
    std::vector<Nearness> layings;
    for (int index = 0; anchor && index < std::ssize(cards); ++index) {
        const auto lacks = [&](Cell cell) { return !figure.contains(cell) || !suits(cards[index], figure.at(cell)); };
        for (const Shape& shape : orientations(cards[index].shape, laying)) {
            for (const Cell over_anchor : shape) {
                Nearness& laid = layings.emplace_back(Nearness{index, laid_at(shape, *anchor - over_anchor)});
                std::ranges::copy_if(laid.cells, std::back_inserter(laid.lacking), lacks);
            }
        }
    }
    return layings;
}

}  // namespace

Nearness nearness_of(const Figure& figure, const std::vector<Card>& cards, Laying laying) {
    // A free cell is easier to fill than one from which a stone must first be swapped away.
    const auto distance = [&](const Nearness& laid) {
        return std::pair(laid.lacking.size(),
                         std::ranges::count_if(laid.lacking, [&](Cell cell) { return figure.contains(cell); }));
    };
    const std::vector<Nearness> layings = layings_over(diamond_cell(figure), figure, cards, laying);
    return layings.empty() ? Nearness{} : std::ranges::min(layings, {}, distance);
}

NearMiss near_miss(const Figure& figure, const std::vector<Card>& cards, Laying laying) {
    using Kind = NearMiss::Kind;
    const auto is_whole = [](const Nearness& laid) { return !laid.cells.empty() && laid.lacking.empty(); };
    for (const auto& [kind, looser] : {std::pair(Kind::not_their_turn, laying),
                                       std::pair(Kind::mirrored, Laying{.rotate = laying.rotate, .mirror = true}),
                                       std::pair(Kind::turned, Laying{.rotate = true, .mirror = laying.mirror})}) {
        if (Nearness laid = nearness_of(figure, cards, looser); is_whole(laid)) {
            return {kind, std::move(laid)};
        }
    }
    for (const auto& [cell, colour] : figure) {
        for (Nearness& laid : layings_over(cell, figure, cards, laying)) {
            if (is_whole(laid)) {
                return {Kind::no_diamond, std::move(laid)};
            }
        }
    }
    for (Nearness& laid : layings_over(diamond_cell(figure), figure, cards, laying)) {
        if (laid.lacking.size() == 1 && figure.contains(laid.lacking.front())) {
            return {Kind::other_colour, std::move(laid)};
        }
    }
    return {Kind::unfinished, nearness_of(figure, cards, laying)};
}

}  // namespace molus
