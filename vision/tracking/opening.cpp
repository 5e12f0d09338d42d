#include "vision/tracking/opening.h"

#include <algorithm>

#include "calibration/figure_finder.h"

namespace molus {
namespace {

constexpr double least_diamond_chance = 0.05;
constexpr double aloof_chance = 0.08;  // That a stone far from all others is the diamond, however it looks.
constexpr double plain_diamond_chance = 0.7;
constexpr double clear_of_pool = 2.2;  // Diameters.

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
        const double chance =
            diamond_chance(glance.stones[index]) + (aloof ? aloof_chance * glance.stones[index].stone.confidence : 0);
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

/// Whether these two lie together as a first move leaves them, with no other coloured stone near.
bool could_be_first_move(const Glance& glance, const SeenStone& diamond, const SeenStone& played) {
    const double step = glance.plane.distance(diamond.stone.centre, played.stone.centre);
    return step > 0.8 && step <= widest_first_step && std::ranges::none_of(glance.stones, [&](const SeenStone& other) {
               return &other != &diamond && &other != &played && other.is_sure() && diamond_chance(other) < 0.3 &&
                      glance.plane.distance(other.stone.centre, played.stone.centre) < clear_of_pool;
           });
}

}  // namespace

double diamond_chance(const SeenStone& seen) {
    return seen.stone.confidence * std::exp(seen.odds.at(Colour::diamond));
}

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
    return found && found->members.size() == 1 && diamond_chance(glance.stones[found->members.at({})]) > 0.5;
}

std::optional<TableMemory> find_by_first_move(const Glance& glance, const Surroundings& around, Cell diamond,
                                              std::optional<Pixel> believed) {
    const auto is_believed = [&](const SeenStone& seen) {
        return believed && glance.plane.distance(seen.stone.centre, *believed) < 0.6;
    };
    const auto merit = [&](const SeenStone& seen) {
        return (diamond_chance(seen) + 0.3 * seen.stone.confidence) * (is_believed(seen) ? 2 : 1);
    };
    const SeenStone* best = nullptr;
    const SeenStone* first_stone = nullptr;
    for (const SeenStone& played : glance.stones) {
        if (is_believed(played) && diamond_chance(played) > plain_diamond_chance) {
            return std::nullopt;
        }
        if (!played.is_sure() || around.distance_to_hand(played.stone.centre) < 2 ||
            !around.stands_out(played.stone.centre)) {
            continue;
        }
        for (const SeenStone& old : glance.stones) {
            if (could_be_first_move(glance, old, played) && !around.stands_out(old.stone.centre) &&
                (best == nullptr || merit(old) > merit(*best))) {
                best = &old;
                first_stone = &played;
            }
        }
    }
    if (best == nullptr || is_believed(*best)) {
        return std::nullopt;
    }
    TableMemory memory{.plane = glance.plane, .agreed_at = Seconds::min(), .diamond_lead = 0};
    memory.spots[diamond] = best->stone.centre;
    memory.support[diamond] = {Colour::diamond, 0};
    for (const SeenStone& seen : glance.stones) {
        if (&seen != best && &seen != first_stone) {
            add_bystander(memory, seen);
        }
    }
    return memory;
}

}  // namespace molus
