#pragma once

#include <filesystem>

#include "engine/deck.h"
#include "engine/game.h"
#include "ui/platform/durable_file.h"

namespace molus {

/// Throws InputError.
void export_bytes(const std::filesystem::path& path, std::string_view bytes, Readers readers);
/// A game file that `molus judge` replays to the same end. It holds every card, so a game that is not over is refused
/// with an InputError.
[[nodiscard]] std::string exported_text(const Game& game);
/// Writes that text, for its owner's eyes only. Throws InputError.
void export_game(const Game& game, const std::filesystem::path& path);
/// Writes a deck file to share. Throws InputError.
void export_deck(const Deck& deck, const std::filesystem::path& path);

}  // namespace molus
