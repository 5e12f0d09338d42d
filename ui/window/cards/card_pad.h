#pragma once

#include <set>

#include "engine/deck.h"
#include "ui/window/cards/card_layout.h"
#include "ui/window/toolkit/widgets.h"

namespace molus {

/// A card while it is being drawn.
class CardPad {
public:
    CardPad() = default;
    explicit CardPad(const Card& card) : CardPad(card.shape, card.colours) {}
    /// Either may be missing.
    CardPad(const Shape& shape, const std::optional<std::array<Colour, 2>>& colours);

    /// The grid for its shape, and the set's colours, of which two are chosen.
    void show(Controls& controls, const CardLayout& layout, const std::array<Colour, 4>& colours);
    /// The card, or a question mark while it is incomplete.
    void paint_preview(Box room) const;
    /// Shows what is missing or wrong, if anything. True if the card can be played.
    bool show_validation(Controls& controls, Box box, const std::array<Colour, 4>& colours) const;
    /// Cuts the box for `show_validation` off a page's preview.
    static Box cut_remark(Box& preview);

    /// Once it has a shape and two colours.
    [[nodiscard]] std::optional<Card> card() const;

private:
    /// A drag over the grid. It erases if it began on a stone.
    struct Stroke {
        bool paints = true;
        ImVec2 reached;
    };

    void show_grid(Controls& controls, Box room);
    void show_colours(Controls& controls, Box side, const std::array<Colour, 4>& colours);

    void follow_pointer(Stroke& stroke, Box grid);
    void set(Cell cell, bool stone);

    std::optional<Stroke> stroke_;
    int side_ = 7;
    int rows_ = side_;  ///< Fewer than `side_` on a low screen, but enough for the drawing.
    std::set<Cell> cells_;
    std::vector<Colour> colours_;
};

}  // namespace molus
