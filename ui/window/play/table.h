#pragma once

#include "ui/window/play/task.h"
#include "ui/window/scene.h"
#include "ui/window/table/board.h"
#include "ui/window/table/framing.h"
#include "ui/window/table/touch_board.h"

namespace molus {

/// How a drawn board must be turned to lie the same way round as the picture.
[[nodiscard]] int quarter_turns_of_board(const Snapshot& now);

/// The figure, on the camera's picture or on a drawn board. It marks the last move, the task, the cells in question,
/// and the symbols that everybody may see.
class PlayTable {
public:
    struct Wanted {
        bool on_board = false;
        std::optional<Task> task;
        std::vector<Cell> pointed_at;
        float tools = 1;  ///< The opacity of what only helps to overrule the referee, such as the grid.
        Box pool;         ///< Unless it is empty, arrows on the board come from its side, and no dish is drawn.
    };

    /// No map while the picture has no grid.
    std::optional<TableMap> show(Scene& scene, const PublicView& view, Box box, const Wanted& wanted);
    /// Where the last `show` drew the dish that stands for the pool, if it did.
    [[nodiscard]] std::optional<Box> dish() const { return dish_; }
    /// Where it last drew the board.
    [[nodiscard]] Box board() const { return board_; }
    /// Call it in frames in which the table is not shown, so that the winning symbol's animation restarts.
    void note_hidden(const Motion& motion) { reveal_.since(false, motion); }

private:
    std::optional<TableMap> show_live(Scene& scene, const PublicView& view, Box box, const Wanted& wanted);
    TableMap show_board(Scene& scene, const PublicView& view, Box box, const Wanted& wanted);
    void mark_game(Scene& scene, const PublicView& view, const TableMap& map, const Wanted& wanted) const;
    void mark_task(Scene& scene, const PublicView& view, const TableMap& map, Box box, const Wanted& wanted);

    std::optional<Box> dish_;
    Box board_;
    TouchBoard touch_board_;
    Framing framing_;
    Glide glide_;
    bool zoomed_ = true;
    bool symbol_removed_ = false;  ///< The winner's symbol has gone from the picture.
    ChangeTimer<std::optional<Task>> task_;
    ChangeTimer<bool> reveal_;
    Motion::Time task_start_;
    Motion::Time reveal_start_;
};

}  // namespace molus
