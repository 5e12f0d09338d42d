#pragma once

#include <set>

#include "engine/deck.h"
#include "ui/window/toolkit/widgets.h"

namespace molus {

/// A card while it is being drawn.
class CardPad {
public:
    CardPad() = default;
    explicit CardPad(const Card& card);

    /// The grid for its shape, and the set's colours, of which two are chosen.
    void show(Controls& controls, Box room, const std::array<Colour, 4>& colours);
    /// The card as far as it goes, and under it what it still lacks. True if it can be played.
    bool show_preview(Controls& controls, Box room, const std::array<Colour, 4>& colours) const;

    /// Once it has a shape and two colours.
    [[nodiscard]] std::optional<Card> card() const;

private:
    /// A drag over the grid. It rubs out if it began on a stone.
    struct Stroke {
        bool paints = true;
        ImVec2 reached;
    };

    void show_grid(Controls& controls, Box grid);
    void follow_pointer(Stroke& stroke, Box grid);
    void set(Cell cell, bool stone);

    std::optional<Stroke> stroke_;
    int side_ = 7;
    std::set<Cell> cells_;
    std::vector<Colour> colours_;
};

}  // namespace molus
