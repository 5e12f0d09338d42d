#include "vision/tracking/search.h"

#include <algorithm>

#include "calibration/figure_finder.h"

namespace molus {
namespace {

constexpr double least_diamond_chance = 0.05;  // Less finds a fainter diamond, and more often settles on a glint.
constexpr double aloof_chance = 0.08;          // That a stone far from all others is the diamond, however it looks.

/// The figure about the likeliest diamond. Lying alone makes up for a poor likeness at the start of a game.
std::optional<FoundFigure> figure_about_diamond(const Glance& glance, bool expect_alone) {
    std::vector<Candidate> candidates;
    candidates.reserve(glance.stones.size());
    for (const SeenStone& seen : glance.stones) {
        candidates.push_back({glance.plane.to_table(seen.stone.centre), seen.is_sure() ? 0.0 : 4.0});
    }
    std::optional<FoundFigure> best;
    double most = least_diamond_chance;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const auto is_near = [&](const Candidate& other) {
            return other.doubt == 0 && &other != &candidates[index] &&
                   std::abs(other.point - candidates[index].point) < 3;
        };
        const bool aloof = expect_alone && std::ranges::none_of(candidates, is_near);
        const double chance = glance.stones[index].chance_of(Colour::diamond) +
                              (aloof ? aloof_chance * glance.stones[index].stone.confidence : 0);
        if (chance > most) {
            FoundFigure figure = grow_figure(candidates, index);
            const double merit = (figure.members.size() == 1) == expect_alone ? chance : chance / 3;
            if (merit > most) {
                most = merit;
                best = std::move(figure);
            }
        }
    }
    return best;
}

/// The quarter turns and the shift that lay most of the found stones on the game's.
std::pair<int, Cell> alignment(const FoundFigure& found, const Glance& glance, const Figure& game) {
    std::pair<int, Cell> best;
    int most = 0;
    for (int quarters = 0; quarters < 4; ++quarters) {
        for (const auto& [shift, colour] : game) {
            int agreement = colour == Colour::diamond ? 1 : 0;
            for (const auto& [cell, index] : found.members) {
                const Content content = content_of(game, turned(cell, quarters) + shift);
                agreement += !content ? 0 : content == likeliest(glance.stones[index].odds) ? 3 : 1;
            }
            if (agreement > most) {
                most = agreement;
                best = {quarters, shift};
            }
        }
    }
    return best;
}

}  // namespace

std::optional<TableMemory> find_game(const Glance& glance, const Figure& game) {
    const auto found = figure_about_diamond(glance, game.size() == 1);
    if (!found) {
        return std::nullopt;
    }
    TableMemory memory{.plane = glance.plane, .agreed_at = Seconds::min()};
    const auto [quarters, shift] = alignment(*found, glance, game);
    std::vector<bool> in_figure(glance.stones.size());
    for (const auto& [cell, index] : found->members) {
        memory.spots[turned(cell, quarters) + shift] = glance.stones[index].stone.centre;
        in_figure[index] = true;
    }
    for (std::size_t index = 0; index < glance.stones.size(); ++index) {
        if (!in_figure[index]) {
            add_bystander(memory, glance.stones[index]);
        }
    }
    return memory;
}

bool shows_lone_diamond(const Glance& glance) {
    const auto found = figure_about_diamond(glance, true);
    return found && found->members.size() == 1 && glance.stones[found->members.at({})].chance_of(Colour::diamond) > 0.5;
}

}  // namespace molus
