#pragma once

#include <filesystem>

#include "engine/base/input_error.h"
#include "engine/game.h"

namespace molus {

/// Its moves need not be legal.
struct GameFile {
    Setup setup;
    std::vector<Entry> moves;
    bool operator==(const GameFile&) const = default;
};

/// These throw InputError, with the place and the cause.
[[nodiscard]] GameFile parse_game_file(std::string_view bytes);
[[nodiscard]] GameFile read_game_file(const std::filesystem::path& path);

/// The text holds every card.
[[nodiscard]] std::string to_json(const GameFile& file);
[[nodiscard]] GameFile file_of(const Game& game);

/// Every event of the file's moves, the illegal ones too. Throws InputError, naming the entry, for a correction that
/// makes no sense where it stands.
[[nodiscard]] std::vector<Event> judge(const GameFile& file);
/// The game after the file's moves. Throws as `judge` does.
[[nodiscard]] Game replayed(const GameFile& file);

}  // namespace molus
