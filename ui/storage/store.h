#pragma once

#include "engine/deck.h"
#include "ui/people/roster.h"
#include "ui/storage/evening.h"
#include "ui/storage/journal.h"
#include "ui/storage/settings.h"
#include "ui/storage/stored_phones.h"

namespace molus {

struct Folders {
    std::filesystem::path config;  ///< The settings.
    std::filesystem::path data;    ///< Games, decks, the roster and the evening.

    [[nodiscard]] std::filesystem::path recordings() const { return data / "recordings"; }
    [[nodiscard]] std::filesystem::path samples() const { return data / "samples"; }
};

/// The usual per-user folders.
[[nodiscard]] Folders user_folders();
[[nodiscard]] Folders folders_under(const std::filesystem::path& root);

struct StoredDeck {
    std::string id;
    std::filesystem::path path;  ///< The file to share.
    Deck deck;
};

struct ResumedGame {
    StoredGame stored;
    Journal journal;
};

/// All that is kept between launches. Any thread may call it, and copies share their warnings.
///
/// Unless it says otherwise, a call never throws: it gives a default or false, and leaves a warning.
class Store {
public:
    /// Makes no folder until there is something to keep.
    explicit Store(Folders folders);

    [[nodiscard]] const Folders& folders() const;
    [[nodiscard]] bool has_warnings() const;
    /// Those that have come up since the last call, the journals' too.
    [[nodiscard]] std::vector<StorageWarning> take_warnings();

    [[nodiscard]] Settings load_settings();
    bool save_settings(const Settings& settings);
    [[nodiscard]] Evening load_evening();
    bool save_evening(const Evening& evening);
    /// If none is stored, it is made of the evening's and the past games' players, with their records, and stored.
    [[nodiscard]] Roster load_roster();
    bool save_roster(const Roster& roster);
    [[nodiscard]] StoredPhones load_phones();
    bool save_phones(const StoredPhones& phones);

    /// By name.
    [[nodiscard]] std::vector<StoredDeck> decks();
    /// Replaces the deck with that id, or adds one if `id` is empty. Gives the id.
    std::optional<std::string> save_deck(const Deck& deck, const std::string& id = {});
    bool remove_deck(const std::string& id);

    [[nodiscard]] Journal start_game(const Setup& setup);
    /// Among the last few games, the latest that has not ended and that no running copy is playing. One in which
    /// nothing happened gives way to an earlier one with the same set-up.
    [[nodiscard]] std::optional<GameSummary> unfinished_game();
    /// To decline, resume it and append Abandon.
    [[nodiscard]] std::optional<ResumedGame> resume(const GameId& id);
    /// Call it when a game's cards are shown or exported. One that was abandoned then stays so.
    void note_cards_shown(const StoredGame& stored);

    /// The latest first, unfinished ones included.
    [[nodiscard]] std::vector<GameSummary> past_games();
    [[nodiscard]] std::optional<StoredGame> load_game(const GameId& id);
    /// `moment` is an index into the game's moments.
    [[nodiscard]] Evidence evidence(const GameId& id, std::size_t moment) const;

    /// Removes the oldest games' pictures, then the oldest games, until the rest fit. Games in play are spared.
    /// Recordings get as much room again, and the latest of them is spared.
    void trim_to(std::uintmax_t bytes);
    /// For "new group": the roster, the evening, every game that is not in play, the recordings and the samples.
    void wipe_group();

private:
    [[nodiscard]] std::filesystem::path deck_path(const std::string& id) const;
    [[nodiscard]] GameFolder game_folder(const GameId& id) const;
    /// The oldest first.
    [[nodiscard]] std::vector<GameFolder> game_folders() const;

    Folders folders_;
    std::shared_ptr<StorageWarnings> warnings_;
};

}  // namespace molus
