#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Where the parts of the play screen lie. One that has no room is empty.
struct PlayLayout {
    Box headline, table, overrules, state, demo, pool, players, moves;
    Box foot;  ///< For the buttons that lead elsewhere.
};

[[nodiscard]] PlayLayout play_layout(const Snapshot& now, const PublicView& view, bool on_board);

}  // namespace molus
