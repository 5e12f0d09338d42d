#pragma once

#include "vision/tracking/table_view.h"

// Until the first move the figure is one clear stone: easy to miss, to mistake and to move, and with no neighbours to
// check it by. These are the rules that hold only then. Each takes the diamond's cell.
namespace molus {

/// The cell of the lone diamond, if the game is at its opening.
[[nodiscard]] std::optional<Cell> opening_cell(const Figure& game);

/// The first move gives the diamond away: it is the old thing that a new stone has been laid beside, away from the
/// pool. Nothing, unless that is somewhere else than `believed`.
[[nodiscard]] std::optional<TableMemory> find_by_first_move(const Glance& glance, const Surroundings& around,
                                                            Cell diamond, std::optional<Pixel> believed);

/// Whether a whole glance shows the diamond somewhere else than it is remembered, and no move explains that.
[[nodiscard]] bool has_lost_diamond(const TableView& view, const Glance& glance, Cell diamond);

/// Whether what lies at the diamond's place is like enough to one for people to be told that all is well.
[[nodiscard]] bool sees_diamond(const TableView& view, Cell diamond);

/// Whether one thing has lain alone for several looks. A game starts from that, however unlike a diamond it looks.
[[nodiscard]] bool is_laid_out(const TableView& view, const Surroundings& around);

/// Whether this is a game that was one move old when the camera started, and not just two things that lie together.
[[nodiscard]] bool is_one_move_old(const TableView& view, Cell diamond);

}  // namespace molus
