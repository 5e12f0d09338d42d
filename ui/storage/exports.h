#pragma once

#include <filesystem>

#include "engine/deck.h"
#include "engine/game.h"

namespace molus {

/// Writes a game file, for its owner's eyes only, that `molus judge` replays to the same end. Throws InputError.
void export_game(const Game& game, const std::filesystem::path& path);
/// Writes a deck file to share. Throws InputError.
void export_deck(const Deck& deck, const std::filesystem::path& path);

}  // namespace molus
