#pragma once

#include "ui/window/toolkit/box.h"

namespace molus {

/// The layout of each page on which one card is picked or drawn.
struct CardLayout {
    Box title;
    Box leave;
    Box tools;    ///< A row for the page's own buttons.
    Box main;     ///< For a list of cards. It overlaps `grid` and `colours`.
    Box grid;     ///< The pad's shape.
    Box colours;  ///< The pad's colours.
    Box preview;
    Box confirm;
};

/// Paints the panels too. On a phone, a photograph to draw from takes room from the pad.
[[nodiscard]] CardLayout lay_out_card_page(bool with_photograph = false);

}  // namespace molus
