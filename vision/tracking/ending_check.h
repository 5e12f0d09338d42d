#pragma once

#include "engine/game.h"
#include "vision/tracking/table_memory.h"

namespace molus {

/// Whether somebody won or went out, or the game was drawn, between one state and a later one.
[[nodiscard]] bool decides_anything(const Game& before, const Game& after);

/// Whether each stone of the symbols that decided it, looked at afresh, has the colour that the game gives it.
[[nodiscard]] bool deciding_symbols_hold(const Game& before, const Game& after, const Sighting& sighting,
                                         const TableMemory& memory);

}  // namespace molus
