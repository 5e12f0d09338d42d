#pragma once

#include "engine/deck.h"
#include "ui/people/roster.h"
#include "ui/storage/evening.h"
#include "ui/storage/game_folder.h"
#include "ui/storage/journal.h"
#include "ui/storage/own_file.h"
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
/// Unless it says otherwise, a call never throws: it gives a default or false, and leaves a warning. What
/// can't be written is held in memory until `catch_up` has written it.
class Store {
public:
    /// Makes no folder until there is something to keep.
    explicit Store(Folders folders);

    [[nodiscard]] const Folders& folders() const;
    [[nodiscard]] bool has_warnings() const;
    /// Those that have come up since the last call, the journals' too.
    [[nodiscard]] std::vector<StorageWarning> take_warnings();
    [[nodiscard]] bool is_behind() const { return pending_->is_behind(); }
    /// Retries failed writes; call it on the journals' thread. Once all is written, gives the warnings to withdraw.
    std::vector<StorageWarning> catch_up();
    /// Hold it from loading a file to saving it changed, so that no other running copy's change is lost.
    [[nodiscard]] std::optional<LockedFile> lock() const;

    [[nodiscard]] Settings load_settings();
    bool save_settings(const Settings& settings);
    [[nodiscard]] Evening load_evening();
    bool save_evening(const Evening& evening);
    /// If none is stored, it is made of the evening's and the past games' players, with their records, and stored.
    [[nodiscard]] Roster load_roster();
    bool save_roster(const Roster& roster);
    /// Nothing unless there is one that can be read.
    [[nodiscard]] std::optional<Roster> stored_roster();
    [[nodiscard]] std::optional<Evening> stored_evening();

    /// Sorted by name.
    [[nodiscard]] std::vector<StoredDeck> decks();
    /// Replaces the deck with that id, or adds one if `id` is empty. Gives the id.
    std::optional<std::string> save_deck(const Deck& deck, const std::string& id = {});
    bool remove_deck(const std::string& id);

    /// Where a set-up is kept until its game begins; with `left_over`, only a file that holds one.
    [[nodiscard]] std::optional<OwnFile> claim_set_up(bool left_over) const;
    /// Where phones' seats are kept; with `left_over`, only a file that holds some, those of that game if there is one.
    [[nodiscard]] std::optional<OwnFile> claim_phones(bool left_over, const GameId& game = {}) const;

    // Games come with the names that their players have now.
    [[nodiscard]] Journal start_game(const Setup& setup, const std::vector<GamePlayer>& players = {});
    /// Gives ids to the players of games that were stored by name alone. Their endings stay final, since their cards
    /// have been on show.
    void migrate_games(const Roster& roster);
    /// Among the last few games, the latest that has not ended, is not put away, and that no running copy is playing.
    /// If nothing happened in it, an earlier one with the same set-up is preferred.
    [[nodiscard]] std::optional<GameSummary> unfinished_game();
    /// A game that was won or drawn, and was still on the table with its cards secret when a copy last closed.
    [[nodiscard]] std::optional<GameId> ending_left_on_table();
    void put_away(const GameId& id, bool away = true);
    [[nodiscard]] std::optional<ResumedGame> resume(const GameId& id);
    /// Call it when a game's cards are shown or exported. A game that is over can't be taken up after that.
    void note_cards_shown(const StoredGame& stored);

    /// Counts folders, so it includes games that can't be read.
    [[nodiscard]] std::size_t game_count() const;
    /// The latest first, unfinished ones included. `first` and `end` count as `game_count` does.
    [[nodiscard]] std::vector<GameSummary> past_games(std::size_t first = 0, std::size_t end = SIZE_MAX);
    [[nodiscard]] std::optional<StoredGame> load_game(const GameId& id);
    /// `moment` is an index into the game's moments.
    [[nodiscard]] Evidence evidence(const GameId& id, std::size_t moment) const;

    /// Removes the oldest games' pictures until the games fit, but never their moves. Games in play are spared.
    /// Recordings get as much room again, and the latest of them is spared.
    void trim_to(std::uintmax_t bytes);
    /// For "new group": the roster, the evening, set-ups, every game that is not in play, the recordings and the
    /// samples.
    void wipe_group();

    [[nodiscard]] GameFolder game_folder(const GameId& id) const;
    /// The oldest first.
    [[nodiscard]] std::vector<GameFolder> game_folders() const;

private:
    [[nodiscard]] std::filesystem::path deck_path(const std::string& id) const;

    Folders folders_;
    std::shared_ptr<StorageWarnings> warnings_;
    std::shared_ptr<PendingWrites> pending_;
};

}  // namespace molus
