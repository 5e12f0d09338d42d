#include "vision/tracking/table_memory.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "calibration/constellation.h"

namespace molus {
namespace {

constexpr float plain_stone = 0.9F;    // Confidence. Less lets glints mark ground where no foul is ever called.
constexpr double pool_weight = 0.6;    // Its stones get jostled, so they say less about a knock.
constexpr double in_hand = 2.0;        // Diameters from a hand within which a stone may be held, or hidden.
constexpr double lost_support = -3.0;  // Nats. Nearer zero asks sooner, and about more stones that are right.

cv::Matx33d as_matrix(const Displacement& d) {
    const TablePoint x = d.turn + d.skew;
    const TablePoint y = TablePoint(0, 1) * (d.turn - d.skew);
    return {x.real(), y.real(), d.shift.real(), x.imag(), y.imag(), d.shift.imag(), 0, 0, 1};
}

/// What takes a pixel's place in one plane to the same pixel's place in another, near a point.
Displacement between_planes(const Plane& from, const Plane& to, TablePoint near) {
    const auto carry = [&](TablePoint point) { return to.to_table(from.to_pixel(point)); };
    const TablePoint across = (carry(near + 2.0) - carry(near - 2.0)) / 4.0;
    const TablePoint down = (carry(near + TablePoint(0, 2)) - carry(near - TablePoint(0, 2))) / 4.0;
    Displacement displacement{{}, (across - TablePoint(0, 1) * down) / 2.0, (across + TablePoint(0, 1) * down) / 2.0};
    displacement.shift = carry(near) - displacement(near);
    return displacement;
}

}  // namespace

std::optional<double> support_for(const TableMemory& memory, Cell cell, Colour colour) {
    const auto known = memory.support.find(cell);
    return known != memory.support.end() && known->second.colour == colour ? known->second.lead
                                                                           : std::optional<double>{};
}

bool was_handled(const TableMemory& memory, const Surroundings& around, Pixel pixel) {
    return around.last_touched(pixel) >= memory.agreed_at;
}

void add_bystander(TableMemory& memory, const SeenStone& seen) {
    const Pixel pixel = seen.stone.centre;
    memory.bystanders.push_back({pixel, likeliest(seen.odds), seen.stone.confidence});
    const auto is_here = [&](Pixel ground) { return memory.plane.distance(ground, pixel) < 0.8; };
    const bool of_the_pool = seen.stone.confidence >= plain_stone && likeliest(seen.odds) != Colour::diamond;
    if (of_the_pool && std::ranges::none_of(memory.pool_ground, is_here)) {
        memory.pool_ground.push_back(pixel);
    }
}

bool follow_knock(TableMemory& memory, const Glance& glance, const Surroundings& around, const Figure& game) {
    if (pool_is_in_place(memory, glance)) {
        memory.plane = glance.plane;  // The same plane, only better known.
    }
    std::vector<Star> before;
    for (const auto& [cell, pixel] : memory.spots) {
        if (game.contains(cell) && around.distance_to_hand(pixel) > 0.5) {
            before.push_back({memory.plane.to_table(pixel), game.at(cell)});
        }
    }
    const std::vector<Star> figure = before;
    if (figure.empty()) {
        return false;
    }
    for (const Bystander& bystander : memory.bystanders) {
        if (bystander.confidence >= sure_stone && around.distance_to_hand(bystander.pixel) > 0.5) {
            before.push_back({memory.plane.to_table(bystander.pixel), bystander.colour, pool_weight});
        }
    }
    std::vector<Star> now;
    for (const SeenStone& seen : glance.stones) {
        if (seen.is_sure() || likeliest(seen.odds) == Colour::diamond) {
            now.push_back({glance.plane.to_table(seen.stone.centre), likeliest(seen.odds)});
        }
    }
    const auto pattern = [&](const Displacement& displacement) {
        return around.pattern_fit(glance.plane.table_to_pixels() * as_matrix(displacement) *
                                  memory.plane.table_to_pixels().inv());
    };
    const Displacement unmoved = between_planes(memory.plane, glance.plane, figure[0].point);
    const auto of_all = find_displacement(before, now, unmoved, pattern);
    // The pool has groups that look like a small figure.
    std::erase_if(now, [&](const Star& star) {
        return std::any_of(before.begin() + std::ssize(figure), before.end(), [&](const Star& old) {
            return std::abs(of_all.value_or(unmoved)(old.point) - star.point) < 0.5;
        });
    });
    const auto of_figure = find_displacement(figure, now, of_all.value_or(unmoved), pattern);
    if (!of_all && !of_figure) {
        return false;
    }
    const auto carry = [&](Pixel& pixel, const std::optional<Displacement>& displacement) {
        if (displacement) {
            pixel = glance.plane.to_pixel((*displacement)(memory.plane.to_table(pixel)));
        }
    };
    for (auto& [cell, pixel] : memory.spots) {
        carry(pixel, of_figure ? of_figure : of_all);
    }
    for (Bystander& bystander : memory.bystanders) {
        carry(bystander.pixel, of_all);
    }
    for (Pixel& pixel : memory.pool_ground) {
        carry(pixel, of_all);
    }
    memory.plane = glance.plane;
    return true;
}

bool pool_is_in_place(const TableMemory& memory, const Glance& glance) {
    int balance = 0;
    for (const Bystander& bystander : memory.bystanders) {
        const auto is_it = [&](const SeenStone& seen) {
            return glance.plane.distance(seen.stone.centre, bystander.pixel) < 0.3;
        };
        if (bystander.confidence >= sure_stone) {
            balance += std::ranges::any_of(glance.stones, is_it) ? 1 : -1;
        }
    }
    return balance > 0;
}

void remember(TableMemory& memory, const Glance& glance, const Surroundings& around, const Sighting& sighting,
              const Figure& game) {
    memory.plane = glance.plane;
    memory.agreed_at = glance.time;
    memory.spots.clear();
    std::erase_if(memory.support,
                  [&](const auto& entry) { return content_of(game, entry.first) != entry.second.colour; });

    std::vector<bool> on_a_cell(glance.stones.size());
    for (const auto& [cell, sight] : sighting.cells) {
        if (sight.stone) {
            on_a_cell[*sight.stone] = true;
        }
        if (!game.contains(cell)) {
            continue;
        }
        memory.spots[cell] = sight.pixel;
        // Not seeing the diamond says little: clear glass can be all but invisible.
        const bool telling = sight.stone || game.at(cell) != Colour::diamond;
        const double lead = telling ? sight.seen.lead_of(game.at(cell)) : 0;
        if (sight.stone && game.at(cell) == Colour::diamond) {
            const double plain = Likelihoods(glance.stones[*sight.stone], 0).lead_of(Colour::diamond);
            memory.diamond_lead = std::lerp(memory.diamond_lead, plain, plain < memory.diamond_lead ? 0.6 : 0.1);
        }
        double& support = memory.support.try_emplace(cell, Support{game.at(cell), lead}).first->second.lead;
        if (telling) {
            support = std::lerp(support, lead, sight.stone && glance.stones[*sight.stone].vouched ? 1 : 0.25);
        }
    }
    std::erase_if(memory.bystanders,
                  [&](const Bystander& old) { return around.distance_to_hand(old.pixel) > in_hand; });
    for (std::size_t index = 0; index < glance.stones.size(); ++index) {
        if (!on_a_cell[index] && around.distance_to_hand(glance.stones[index].stone.centre) > in_hand) {
            add_bystander(memory, glance.stones[index]);
        }
    }
}

Figure audited(const Figure& game, const TableMemory& memory, const Sighting& sighting) {
    Figure seen = game;
    for (const auto& [cell, support] : memory.support) {
        const auto sight = sighting.cells.find(cell);
        const Content read = sight == sighting.cells.end() ? Content{} : sight->second.seen.best();
        // The diamond's place follows from the swaps, which is surer than its looks.
        if (support.lead < lost_support && read != Colour::diamond && support.colour != Colour::diamond) {
            seen.erase(cell);
            if (read) {
                seen[cell] = *read;
            }
        }
    }
    return seen;
}

}  // namespace molus
