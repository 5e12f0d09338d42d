#include "vision/tracking/opening.h"

#include <algorithm>

#include "vision/tracking/search.h"

namespace molus {
namespace {

constexpr double plain_diamond_chance = 0.7;  // Above it, a first move elsewhere does not unseat the diamond.
constexpr double passable_diamond = 2;        // Nats against an empty cell.

// In stone diameters.
constexpr double clear_of_pool = 2.2;  // Less takes a stone put back in the pool for a first move.
constexpr double same_place = 0.6;

/// Whether these two lie together as a first move leaves them, with no other coloured stone near.
bool could_be_first_move(const Glance& glance, const SeenStone& diamond, const SeenStone& played) {
    const double step = glance.plane.distance(diamond.stone.centre, played.stone.centre);
    return step > 0.8 && step <= widest_first_step && std::ranges::none_of(glance.stones, [&](const SeenStone& other) {
               return &other != &diamond && &other != &played && other.is_sure() &&
                      other.chance_of(Colour::diamond) < 0.3 &&
                      glance.plane.distance(other.stone.centre, played.stone.centre) < clear_of_pool;
           });
}

}  // namespace

std::optional<Cell> opening_cell(const Figure& game) {
    return game.size() == 1 ? game.begin()->first : std::optional<Cell>{};
}

std::optional<TableMemory> find_by_first_move(const Glance& glance, const Surroundings& around, Cell diamond,
                                              std::optional<Pixel> believed) {
    const auto is_believed = [&](const SeenStone& seen) {
        return believed && glance.plane.distance(seen.stone.centre, *believed) < same_place;
    };
    const auto merit = [&](const SeenStone& seen) {
        return (seen.chance_of(Colour::diamond) + 0.3 * seen.stone.confidence) * (is_believed(seen) ? 2 : 1);
    };
    const SeenStone* best = nullptr;
    const SeenStone* first_stone = nullptr;
    for (const SeenStone& played : glance.stones) {
        if (is_believed(played) && played.chance_of(Colour::diamond) > plain_diamond_chance) {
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

bool has_lost_diamond(const TableView& view, const Glance& glance, Cell diamond) {
    const auto found = find_game(glance, {{diamond, Colour::diamond}});
    const auto spot = view.memory()->spots.find(diamond);
    if (!found || spot == view.memory()->spots.end()) {
        return false;
    }
    const auto is_there = [&](const auto& entry) {
        return glance.plane.distance(entry.second, spot->second) < same_place;
    };
    return std::ranges::none_of(found->spots, is_there) && view.best().moves.empty() &&
           (view.sighting().count_vanished() > 0 || shows_lone_diamond(glance));
}

bool sees_diamond(const TableView& view, Cell diamond) {
    return view.sighting().cells.at(diamond).seen.of(Colour::diamond) >= passable_diamond;
}

bool is_laid_out(const TableView& view, const Surroundings& around) {
    return view.sighting().count_vanished() == 0 && view.on_table().size() == 1 && view.best().moves.size() < 2 &&
           view.wait({}, around).looks >= 3;
}

bool is_one_move_old(const TableView& view, Cell diamond) {
    return view.best().moves.size() == 1 && view.best().misfit < 1 &&
           view.sighting().weighed(diamond, {}).lead_of(Colour::diamond) > trusted_diamond;
}

}  // namespace molus
