#pragma once

#include "ui/window/scene.h"
#include "ui/window/table/board.h"

namespace molus {

// Both mark the last move, what is to be put right, the cells in question or `pointed_at`, and the symbols that
// everybody may see.

/// The camera's picture with its stones and grid, on which people may point things out. No map until there is a grid.
std::optional<TableMap> show_live_table(Scene& scene, const PublicView& view, Box box, cv::Rect2f part,
                                        const std::vector<Cell>& pointed_at);
/// The game's figure, drawn the same way round as the picture.
TableMap show_board(Scene& scene, const PublicView& view, Box box, const std::vector<Cell>& pointed_at);

/// Once the players have asked to see it.
void show_winning_card(Scene& scene, const PublicView& view, const std::optional<TableMap>& map, Box box);

}  // namespace molus
