#pragma once

#include <vector>

#include "ui/window/table/board.h"
#include "ui/window/toolkit/scroller.h"

namespace molus {

/// A drawn board for fingers. Its cells keep their size however the figure grows, and stay where they are until one
/// would leave the box. A figure that is larger than the box is moved by a swipe.
class TouchBoard {
public:
    /// Whenever `keep_in_view` changes, the board scrolls to those cells.
    [[nodiscard]] TableMap follow(Controls& controls, Box box, const std::set<Cell>& cells,
                                  const std::vector<Cell>& keep_in_view, int quarter_turns);
    /// An arrow at each edge beyond which there is more.
    void paint_edges(Box box) const;

private:
    ImVec2 centre_;  ///< What lies in the middle of the box, in turned cells.
    Box extent_;     ///< Of all the cells, in the window.
    std::vector<Cell> kept_in_view_;
    Swipe swipe_;
};

}  // namespace molus
