#pragma once

#include "engine/entry.h"
#include "engine/game_state.h"

namespace molus {

// Each gives its `corrected` event and whatever follows, or throws InputError if it makes no sense here.
// After an ending, the game is opened again and the ending stands only if it still follows from the rules.

std::vector<Event> correct(GameState& state, const Options& options, const LetStand& foul);
std::vector<Event> correct(GameState& state, const Options& options, const TakeTable& table);
std::vector<Event> correct(GameState& state, const Options& options, const SwapAlike& swap);
std::vector<Event> correct(GameState& state, const Options& options, const SetTurn& turn);
std::vector<Event> correct(GameState& state, const Options& options, const SetStock& stock);
std::vector<Event> correct(GameState& state, const Options& options, const ChangeCard& change);
std::vector<Event> correct(GameState& state, const Options& options, const Leave& leave);
std::vector<Event> correct(GameState& state, const Options& options, const Abandon& abandon);

}  // namespace molus
