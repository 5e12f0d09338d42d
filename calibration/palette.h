#pragma once

#include <vector>

#include "calibration/naming.h"

namespace molus {

/// The logarithm of the probability of each of a set's colours, and of the diamond.
using ColourLogProbs = std::map<Colour, double>;

[[nodiscard]] Colour likeliest(const ColourLogProbs& log_probs);

/// What this set's colours look like on this table.
class Palette {
public:
    explicit Palette(std::span<const Colour> colours, Naming kind = Naming::of_one_box);

    /// Clusters unlabelled stones and names the clusters. It replaces what was learned for those names.
    void learn_from_crowd(std::span<const Stone> stones);
    /// `weight` is the number of stones that this one counts for.
    void learn(const Stone& stone, Colour colour, double weight = 1);

    [[nodiscard]] ColourLogProbs log_probs(const Stone& stone) const;
    /// In nats, from 0: how much better its tint suits a colour that has been learned than an odd stone's would.
    [[nodiscard]] double familiarity(const Stone& stone) const;
    /// Pairs of colours that have been seen and are too alike to be told apart reliably.
    [[nodiscard]] std::vector<std::pair<Colour, Colour>> confusable() const;
    [[nodiscard]] std::vector<Misnamed> misnamed() const;

private:
    struct Learned {
        Oklab mean;
        double weight = 0;
        double colourless_logit = 0;  ///< Its mean too.
        LogChroma chroma;
        double chroma_variance = 0;  ///< Along one axis.

        /// In nats, and comparable between colours.
        [[nodiscard]] double chroma_cost(LogChroma seen) const;
    };

    [[nodiscard]] double cost(Oklab shade, Colour colour) const;
    /// The log odds that a stone is the diamond.
    [[nodiscard]] double diamond_logit(const Stone& stone, Colour likeliest_colour, double cost_as_colour) const;

    std::vector<Colour> colours_;
    Naming kind_;
    std::map<Colour, Learned> learned_;
};

}  // namespace molus
