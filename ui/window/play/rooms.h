#pragma once

#include "ui/window/scene.h"

namespace molus {

/// Where the parts of the play screen lie.
struct PlayRooms {
    Box headline, table, overrules, state, demo, pool, players, moves, foot;
};

[[nodiscard]] PlayRooms play_rooms(const Snapshot& now, const PublicView& view, bool shows_all_cards);

}  // namespace molus
