#pragma once

#include "calibration/lattice.h"
#include "vision/glance.h"

namespace molus {

/// What a cell holds: a stone, or nothing.
using Content = std::optional<Colour>;

[[nodiscard]] Content content_of(const Figure& figure, Cell cell);

/// The log-likelihood, in nats, of what was seen at a cell, for each thing that it could hold.
class Likelihoods {
public:
    /// No stone was seen.
    Likelihoods();
    /// Against an empty cell.
    explicit Likelihoods(double of_any_stone);
    /// `misplacement` is what it costs, in nats, that the stone is off the cell's centre.
    Likelihoods(const SeenStone& seen, double misplacement);

    [[nodiscard]] double of(Content content) const { return values_.at(index_of(content)); }
    [[nodiscard]] Content best() const;
    /// How far this content is ahead of the best other one; negative if it is behind.
    [[nodiscard]] double lead_of(Content content) const;
    void favour(Content content, double nats) { values_.at(index_of(content)) += nats; }
    /// Moves `share` of the way towards another's values.
    void blend(const Likelihoods& other, double share);

private:
    static constexpr std::size_t no_stone = static_cast<std::size_t>(Colour::diamond) + 1;
    static std::size_t index_of(Content content) { return content ? static_cast<std::size_t>(*content) : no_stone; }

    std::array<double, no_stone + 1> values_{};
};

/// In stone diameters: a hand this near a cell's centre spoils its reading.
inline constexpr double under_hand = 0.6;

struct CellSight {
    Pixel pixel;
    std::optional<std::size_t> stone;  ///< Among the glance's.
    Likelihoods seen;
    /// Nats in favour of what the game has here, because no hand came or the pixels are as they were.
    /// Negative if a hand came and they are plainly not.
    double inertia = 0;
    bool hidden = false;
    bool vanished = false;  ///< The game's stone is not seen here, and the pixels have changed.
    bool handled = false;   ///< A hand has been here since table and game agreed.
};

/// The figure's cells, and the free cells at which a stone has appeared.
struct Sighting {
    std::map<Cell, CellSight> cells;
    Lattice lattice;

    [[nodiscard]] bool hides_any() const;
    [[nodiscard]] std::size_t count_vanished() const;
    /// For each of the game's cells at which a stone was seen, its index among the glance's.
    [[nodiscard]] std::map<Cell, std::size_t> members(const Figure& game) const;
    /// What was seen at a cell together with its inertia.
    [[nodiscard]] Likelihoods weighed(Cell cell, const Figure& game) const;
    /// Each cell's likeliest content, whatever the rules say, but with one diamond at most.
    [[nodiscard]] Figure as_it_lies(const Figure& game) const;
    /// Averages this sighting with earlier ones of the same, unchanged table. It is the `count`th.
    void average_with(const Sighting& earlier, int count);
};

}  // namespace molus
