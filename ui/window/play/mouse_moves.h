#pragma once

#include <span>

#include "ui/text/remedy.h"
#include "ui/window/scene.h"
#include "ui/window/table/board.h"

namespace molus {

/// A move that is being put together from two presses, in either order: a pool stone and a cell, or two stones.
/// A stone that is dragged makes both: one where it is picked up, and one where it is dropped.
class MouseMove {
public:
    /// The pool's stones, which can be picked up if `pickable`.
    void show_pool(Scene& scene, const PublicView& view, Box box, bool pickable);
    /// Pressing or dragging from the dish picks up the stone that an arrow takes from the pool.
    void offer_dish(Scene& scene, const PublicView& view, Box dish, std::span<const RemedyArrow> arrows);
    /// Makes the cells inside `board` pressable.
    void show_cells(Scene& scene, const PublicView& view, const TableMap& map, Box board);
    /// The dragged stone. Call it last, so that it lies over everything.
    void paint_carried() const;
    /// What to press next.
    [[nodiscard]] std::string prompt(const PublicView& view) const;

private:
    struct Carried {
        Colour colour{};
        std::optional<Cell> from;  ///< Or from the pool.
    };

    /// Whether the stone was pressed, rather than dragged.
    bool is_tapped(Scene& scene, const Touch& touch, const Carried& stone);
    void drop(Scene& scene, const PublicView& view, std::optional<Cell> cell);
    void press_cell(Scene& scene, const PublicView& view, Cell cell);
    void press_pool(Scene& scene, const PublicView& view, Colour colour);
    void finish_with_colour(Scene& scene, const PublicView& view);

    std::optional<Colour> colour_;
    std::optional<Cell> cell_;
    std::optional<Carried> carried_;
};

}  // namespace molus
