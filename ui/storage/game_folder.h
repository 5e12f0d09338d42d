#pragma once

#include <memory>

#include "ui/platform/durable_file.h"
#include "ui/storage/journal_format.h"
#include "ui/storage/pending_writes.h"

namespace molus {

/// Where one game is kept: its journal, its players, its marks, its pictures and its trace.
class GameFolder {
public:
    /// Empty files beside the journal, which can be made while another running copy has that locked.
    enum class Mark : std::uint8_t {
        cards_shown,
        put_away,  ///< The players have turned to another game, so no launch brings this one back.
    };

    GameFolder(std::filesystem::path path, std::shared_ptr<StorageWarnings> warnings,
               std::weak_ptr<PendingWrites> pending);

    [[nodiscard]] GameId id() const;
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path journal_path() const;
    [[nodiscard]] StorageWarnings& warnings() const;
    /// Null once the store is gone, which a journal may outlast.
    [[nodiscard]] std::shared_ptr<PendingWrites> pending() const { return pending_.lock(); }

    /// Nothing if the game is in play, or has no journal.
    [[nodiscard]] std::optional<LockedFile> try_lock() const;
    [[nodiscard]] bool is_in_play() const;
    [[nodiscard]] bool is_from_newer_version() const;

    /// A damaged journal is copied aside and cut back to its valid lines, if its lock is given or can be taken.
    [[nodiscard]] JournalContent read(const LockedFile* lock = nullptr) const;

    /// Empty if there is none.
    [[nodiscard]] std::string journal_bytes() const;

    [[nodiscard]] bool has(Mark mark) const;
    void set(Mark mark, bool on = true) const;
    /// Games from before players had ids have none.
    [[nodiscard]] bool has_players() const;
    void save_players(const std::vector<GamePlayer>& players) const;

    void keep(std::size_t moment, const Evidence& evidence) const;
    [[nodiscard]] Evidence evidence(std::size_t moment) const;

    [[nodiscard]] std::uintmax_t bytes() const;
    /// The trace holds pictures too.
    [[nodiscard]] bool has_pictures() const;
    /// Removes the pictures of the moments from `first` on. With no `first`, removes all of them and the trace.
    void remove_pictures(std::optional<std::size_t> first = {}) const;
    /// Does nothing if the game is in play.
    void remove() const;

private:
    [[nodiscard]] std::filesystem::path picture_path(std::size_t moment, std::string_view side) const;
    [[nodiscard]] std::filesystem::path mark_path(Mark mark) const;
    void salvage(const LockedFile& lock, std::string_view bytes, JournalContent& content) const;

    std::filesystem::path path_;
    std::shared_ptr<StorageWarnings> warnings_;
    std::weak_ptr<PendingWrites> pending_;
};

}  // namespace molus
