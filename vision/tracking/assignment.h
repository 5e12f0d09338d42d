#pragma once

#include "calibration/lattice.h"
#include "vision/tracking/hypothesis.h"

namespace molus {

/// A log-likelihood, in nats, for each thing that a cell could hold.
class Likelihoods {
public:
    /// From the spot's detections, relative to an empty cell. With no spot, the cell looks empty. A diamond whose
    /// detection margin has been low is penalised less for being missed or misread.
    explicit Likelihoods(const Spot* spot, double diamond_margin = std::numeric_limits<double>::infinity());
    Likelihoods() = default;

    [[nodiscard]] double of(Content content) const { return values_.at(index_of(content)); }
    [[nodiscard]] Content best() const;
    /// How far this content is ahead of the best other one; negative if it is behind.
    [[nodiscard]] double margin_of(Content content) const;
    void add_to(Content content, double nats) { values_.at(index_of(content)) += nats; }
    /// Multiplies each by `weight`, after adding `offset`.
    void rescale(double offset, double weight = 1);

private:
    static constexpr std::size_t no_stone = static_cast<std::size_t>(Colour::diamond) + 1;
    static std::size_t index_of(Content content) { return content ? static_cast<std::size_t>(*content) : no_stone; }

    std::array<double, no_stone + 1> values_{};
};

struct CellEvidence {
    Place before;  ///< As the hypothesis had it, but at its present pixel.
    const Spot* spot = nullptr;
    double misplacement = 0;  ///< The cost of a new stone's distance from the cell's centre.
    bool nudged = false;

    // Set by `compute_fits`.
    Likelihoods fit;  ///< Includes the motion and hand cues, and is comparable between hypotheses.
    bool touched = false;
};

/// One association of spots with cells.
struct Assignment {
    std::map<Cell, CellEvidence> cells;
    double score = 0;  ///< Of all but the cells' contents.
    bool pushed = false;

    /// Combines each spot's appearance with whether its pixels have changed and whether a hand has been near.
    void compute_fits(const VisitEvidence& evidence);
    [[nodiscard]] double fit_of(const Figure& figure) const;
    /// Each cell's likeliest content, whatever the rules say, but with one diamond at most.
    [[nodiscard]] Figure likeliest_figure() const;
    /// The layout for a hypothesis in which the table shows `lying` and the game has `game`.
    [[nodiscard]] Layout layout_of(const Figure& lying, const Figure& game, const VisitEvidence& evidence) const;
};

/// The lattice fitted to a layout's places.
[[nodiscard]] Lattice lattice_of(const Layout& layout, const Plane& plane);

}  // namespace molus
