#pragma once

#include <map>

#include "ui/storage/store.h"

namespace molus {

inline constexpr std::string_view backup_extension = ".molus";

/// All that a family has stored, but for what belongs to one device: its camera, its phones' seats, and recordings.
struct Backup {
    struct PastGame {
        std::string journal;
        StoredGame stored;
        std::map<std::size_t, Evidence> pictures;  ///< By moment.
    };

    Settings settings;
    Roster roster;
    Evening evening;
    std::map<std::string, Deck> decks;  ///< By id.
    std::map<GameId, PastGame> games;
};

/// The file holds every card, so only its owner may read it. Throws InputError.
void write_backup(Store store, const std::filesystem::path& path);
/// Throws InputError unless all of it can be used.
[[nodiscard]] Backup read_backup(const std::filesystem::path& path);

}  // namespace molus
