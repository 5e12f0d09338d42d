#include "vision/tracking/placing.h"

#include <algorithm>

namespace molus {
namespace {

// In stone diameters.
constexpr double nudge_reach = 0.55;     // A stone this near its old spot is still on it.
constexpr double farthest_first = 3.4;   // Two cells at a wide pitch.
constexpr double pool_neighbour = 1.35;  // A stone this near the pool's lies with them.

// In pitches.
constexpr double firm_lattice = 0.17;      // The spread of a lattice that is well known; any more widens the next two.
constexpr double well_placed = 0.38;       // Up to here, being off a cell's centre costs nothing.
constexpr double benefit_of_doubt = 0.62;  // Up to here a stone is given to a legal cell rather than to a nearer one.
constexpr double foul_reach = 2.3;         // A knight's move away is a foul; any farther is a stray.

constexpr double misplacement_per_pitch = 10;  // Nats.

struct Berth {
    std::size_t stone = 0;
    Cell cell;
    bool joined = false;  ///< It is a cell of the figure, or beside one.
    double misplacement = 0;
};

class Placer {
public:
    Placer(const TableMemory& memory, const Glance& glance, const Surroundings& around, const Figure& game)
        : memory_(memory), glance_(glance), around_(around), game_(game), joined_(game) {
        for (std::size_t index = 0; index < glance.stones.size(); ++index) {
            loose_.push_back(index);
        }
    }

    Sighting place() && {
        place_on_spots();
        place_newcomers();
        for (const auto& [cell, colour] : game_) {
            if (!sighting_.cells.contains(cell)) {
                sighting_.cells[cell].pixel = glance_.plane.to_pixel(sighting_.lattice.expect(cell).point);
            }
        }
        return std::move(sighting_);
    }

private:
    [[nodiscard]] TablePoint point_of(std::size_t stone) const {
        return glance_.plane.to_table(glance_.stones[stone].stone.centre);
    }

    [[nodiscard]] double distance(std::size_t stone, Pixel pixel) const {
        return std::abs(point_of(stone) - glance_.plane.to_table(pixel));
    }

    /// One that the game has a stone on, if there is any.
    [[nodiscard]] Cell first_spot() const {
        const auto spot =
            std::ranges::find_if(memory_.spots, [&](const auto& entry) { return game_.contains(entry.first); });
        return (spot == memory_.spots.end() ? memory_.spots.begin() : spot)->first;
    }

    void seat(const Berth& berth) {
        const SeenStone& seen = glance_.stones[berth.stone];
        sighting_.cells[berth.cell] = {seen.stone.centre, berth.stone, Likelihoods(seen, berth.misplacement)};
        std::erase(loose_, berth.stone);
    }

    void place_on_spots() {
        for (const auto& [cell, pixel] : memory_.spots) {
            std::optional<std::size_t> best;
            double least = std::numeric_limits<double>::infinity();
            for (const std::size_t stone : loose_) {
                const double miss = distance(stone, pixel);
                const double cost = miss - (glance_.stones[stone].vouched ? 2 : glance_.stones[stone].stone.confidence);
                if (miss < nudge_reach && cost < least) {
                    least = cost;
                    best = stone;
                }
            }
            if (best) {
                seat({*best, cell});
                joined_.try_emplace(cell);
            } else if (game_.contains(cell)) {
                sighting_.cells[cell].pixel = pixel;
            } else if (cell != first_spot()) {
                continue;  // A stone that was taken back no longer holds the lattice.
            }
            sighting_.lattice.pin(cell, best ? point_of(*best) : glance_.plane.to_table(pixel));
        }
    }

    [[nodiscard]] bool is_bystander(std::size_t stone) const {
        const SeenStone& seen = glance_.stones[stone];
        const bool handled = was_handled(memory_, around_, seen.stone.centre);
        // What is remembered there may have been a glint, which must not mask a stone that has plainly arrived.
        if (seen.vouched || (handled && seen.is_sure() && around_.stands_out(seen.stone.centre))) {
            return false;
        }
        return std::ranges::any_of(memory_.bystanders, [&](const Bystander& old) {
            if (distance(stone, old.pixel) > (handled ? 0.35 : nudge_reach)) {
                return false;
            }
            const bool alike = seen.odds.at(old.colour) > -4 && seen.stone.confidence < old.confidence + 0.4;
            return alike || !handled || around_.looks_as_agreed(seen.stone.centre);
        });
    }

    [[nodiscard]] bool is_open(Cell cell) const {
        const auto found = sighting_.cells.find(cell);
        return found == sighting_.cells.end() || !found->second.stone;
    }

    [[nodiscard]] bool is_joined(Cell cell) const { return joined_.contains(cell) || touches(joined_, cell); }

    /// The first stone sets the pitch and the direction, so only its distance can be wrong.
    [[nodiscard]] std::optional<Berth> first_berth(std::size_t stone) const {
        const Cell origin = first_spot();
        const TablePoint step = point_of(stone) - sighting_.lattice.expect(origin).point;
        const Cell side = side_towards(step);
        if (std::abs(step) <= widest_first_step) {
            return Berth{stone, origin + side, true};
        }
        return std::abs(step) < farthest_first ? Berth{stone, origin + side + side} : std::optional<Berth>{};
    }

    [[nodiscard]] std::optional<Berth> lattice_berth(std::size_t stone) const {
        const Lattice& lattice = sighting_.lattice;
        const Cell nearest = lattice.nearest_cell(point_of(stone));
        const auto is_within_reach = [&](const auto& entry) {
            return std::hypot(entry.first.x - nearest.x, entry.first.y - nearest.y) < foul_reach;
        };
        if (std::ranges::none_of(joined_, is_within_reach)) {
            return std::nullopt;
        }
        std::pair<double, Cell> legal{std::numeric_limits<double>::infinity(), {}};
        for (const Cell cell :
             {nearest, nearest + sides[0], nearest + sides[1], nearest + sides[2], nearest + sides[3]}) {
            if (is_open(cell) && is_joined(cell)) {
                legal =
                    std::min(legal, {std::abs(point_of(stone) - lattice.expect(cell).point) / lattice.pitch(), cell});
            }
        }
        const auto [miss, cell] = legal;
        // A lattice of two or three stones is itself rough.
        const double roughness = std::clamp(lattice.expect(nearest).spread / lattice.pitch() - firm_lattice, 0.0, 0.1);
        if (miss <= benefit_of_doubt + roughness || (cell == nearest && std::isfinite(miss))) {
            return Berth{stone, cell, true, misplacement_per_pitch * std::max(0.0, miss - well_placed - 2 * roughness)};
        }
        if (!is_open(nearest)) {
            return std::nullopt;
        }
        return Berth{stone, nearest, false, misplacement_per_pitch * std::max(0.0, benefit_of_doubt + 0.1 - miss)};
    }

    /// A stone that doesn't touch the figure is a foul only if a hand put it there, and nearer the figure than the
    /// pool.
    [[nodiscard]] bool could_be_foul(const Berth& berth) const {
        const auto nearest = [&](auto&& pixels) {
            double least = std::numeric_limits<double>::infinity();
            for (const Pixel pixel : pixels) {
                least = std::min(least, distance(berth.stone, pixel));
            }
            return least;
        };
        const bool diagonal = std::ranges::any_of(joined_, [&](const auto& entry) {
            return std::abs(entry.first.x - berth.cell.x) == 1 && std::abs(entry.first.y - berth.cell.y) == 1;
        });
        return was_handled(memory_, around_, glance_.stones[berth.stone].stone.centre) &&
               nearest(memory_.pool_ground) > (diagonal ? 0.8 : pool_neighbour);
    }

    [[nodiscard]] std::optional<Berth> best_berth() const {
        std::optional<Berth> best;
        const auto rank = [&](const Berth& berth) {
            return std::pair(berth.joined, glance_.stones[berth.stone].stone.confidence - berth.misplacement / 5);
        };
        for (const std::size_t stone : loose_) {
            const auto berth = sighting_.lattice.size() == 1 ? first_berth(stone) : lattice_berth(stone);
            if (!berth || !is_open(berth->cell) || (!game_.contains(berth->cell) && is_bystander(stone))) {
                continue;
            }
            if ((berth->joined || could_be_foul(*berth)) && (!best || rank(*berth) > rank(*best))) {
                best = berth;
            }
        }
        return best;
    }

    void place_newcomers() {
        std::erase_if(loose_, [&](std::size_t stone) {
            const SeenStone& seen = glance_.stones[stone];
            return !seen.vouched && around_.distance_to_hand(seen.stone.centre) < under_hand;
        });
        while (const auto berth = best_berth()) {
            seat(*berth);
            if (berth->joined && glance_.stones[berth->stone].is_sure() && !memory_.spots.contains(berth->cell)) {
                sighting_.lattice.pin(berth->cell, point_of(berth->stone));
                joined_.try_emplace(berth->cell);
            }
        }
    }

    const TableMemory& memory_;
    const Glance& glance_;
    const Surroundings& around_;
    const Figure& game_;
    Figure joined_;  ///< The game's cells and those that have grown on to them; the colours mean nothing.
    std::vector<std::size_t> loose_;
    Sighting sighting_;
};

}  // namespace

Sighting place_stones(const TableMemory& memory, const Glance& glance, const Surroundings& around, const Figure& game) {
    return Placer(memory, glance, around, game).place();
}

}  // namespace molus
