#pragma once

#include <memory>

#include "ui/platform/durable_file.h"
#include "ui/storage/journal_format.h"
#include "ui/storage/warning.h"

namespace molus {

/// Where one game is kept: its journal and its pictures.
class GameFolder {
public:
    GameFolder(std::filesystem::path path, std::shared_ptr<StorageWarnings> warnings);

    [[nodiscard]] GameId id() const;
    [[nodiscard]] std::filesystem::path journal_path() const;
    [[nodiscard]] StorageWarnings& warnings() const;

    /// Nothing if the game is in play, or has no journal.
    [[nodiscard]] std::optional<LockedFile> try_lock() const;
    [[nodiscard]] bool is_in_play() const;
    [[nodiscard]] bool is_from_newer_version() const;

    /// A damaged journal is copied aside and cut back to its sound lines, given the lock or if it can be had.
    [[nodiscard]] JournalContent read(const LockedFile* lock = nullptr) const;

    /// For one who can't write to the journal, because the game is still on the table.
    void mark_cards_shown() const;

    void keep(std::size_t moment, const Evidence& evidence) const;
    [[nodiscard]] Evidence evidence(std::size_t moment) const;

    [[nodiscard]] std::uintmax_t bytes() const;
    /// Those of the moments from `first` on.
    void remove_pictures(std::size_t first = 0) const;
    /// Unless it is in play.
    void remove() const;

private:
    [[nodiscard]] std::filesystem::path picture_path(std::size_t moment, std::string_view side) const;
    void salvage(const LockedFile& lock, std::string_view bytes, const JournalContent& content) const;

    std::filesystem::path path_;
    std::shared_ptr<StorageWarnings> warnings_;
};

}  // namespace molus
