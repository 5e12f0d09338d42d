#include "ui/storage/game_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "engine/base/input_error.h"
#include "ui/storage/disk.h"
#include "ui/storage/report.h"

namespace molus {
namespace {

constexpr std::size_t most_stored_bytes = 16U << 20U;
constexpr std::string_view players_file = "players.json";

}  // namespace

GameFolder::GameFolder(std::filesystem::path path, std::shared_ptr<StorageWarnings> warnings,
                       std::weak_ptr<PendingWrites> pending)
    : path_(std::move(path)), warnings_(std::move(warnings)), pending_(std::move(pending)) {}

GameId GameFolder::id() const {
    return path_.filename().string();
}

std::filesystem::path GameFolder::journal_path() const {
    return path_ / "journal.jsonl";
}

StorageWarnings& GameFolder::warnings() const {
    return *warnings_;
}

std::optional<LockedFile> GameFolder::try_lock() const {
    try {
        return LockedFile::try_open(journal_path());
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

bool GameFolder::is_in_play() const {
    try {
        return !LockedFile::try_open(journal_path());
    } catch (const std::system_error&) {
        return false;
    }
}

bool GameFolder::is_from_newer_version() const {
    const std::string bytes = journal_bytes();
    try {
        std::ignore = parse_journal(std::string_view(bytes).substr(0, bytes.find('\n') + 1));
        return false;
    } catch (const NewerFormatError&) {
        return true;
    }
}

JournalContent GameFolder::read(const LockedFile* lock) const {
    const std::string bytes = journal_bytes();
    JournalContent content;
    try {
        content = parse_journal(bytes);
    } catch (const NewerFormatError& error) {
        warnings_->add({StorageWarning::Kind::newer, journal_path(), error.cause()});
    }
    if (content.damaged_line && lock != nullptr) {
        salvage(*lock, bytes, content);
    } else if (const auto own_lock = content.damaged_line ? try_lock() : std::nullopt) {
        return read(&*own_lock);  // It may have changed before the lock was had.
    }
    if (content.stored) {
        StoredGame& stored = *content.stored;
        stored.id = id();
        stored.cards_shown |= has(Mark::cards_shown);
        stored.players = pending()->load(path_ / players_file, parse_game_players).value_or(stored.players);
        stored.players.resize(stored.game.setup().players.size());
    }
    return content;
}

void GameFolder::salvage(const LockedFile& lock, std::string_view bytes, JournalContent& content) const {
    const std::filesystem::path aside = aside_path(journal_path());
    const bool is_aside = try_writing(journal_path(), *warnings_, [&] {
        replace_file(aside, bytes, Readers::owner);
        lock.write_from(content.valid_bytes, "");
    });
    warnings_->add(
        {StorageWarning::Kind::damaged, is_aside ? aside : journal_path(),
         translated("line {} can't be read; the game is kept up to there", content.damaged_line.value_or(0))});
    if (is_aside) {
        content.damaged_line.reset();
    }
}

std::string GameFolder::journal_bytes() const {
    return try_reading(journal_path(), most_stored_bytes, *warnings_).value_or("");
}

std::filesystem::path GameFolder::mark_path(Mark mark) const {
    return path_ / (mark == Mark::cards_shown ? "cards-shown" : "put-away");
}

bool GameFolder::has(Mark mark) const {
    return pending()->exists(mark_path(mark));
}

void GameFolder::set(Mark mark, bool on) const {
    if (!on) {
        pending()->remove(mark_path(mark));
    } else if (!has(mark)) {
        pending()->save(mark_path(mark), "", [](std::string_view /*bytes*/) {});
    }
}

bool GameFolder::has_players() const {
    return pending()->exists(path_ / players_file);
}

void GameFolder::save_players(const std::vector<GamePlayer>& players) const {
    pending()->save(path_ / players_file, to_json(players), parse_game_players);
}

std::filesystem::path GameFolder::picture_path(std::size_t moment, std::string_view side) const {
    return path_ / fmt::format("{:04}-{}.jpg", moment, side);
}

void GameFolder::keep(std::size_t moment, const Evidence& evidence) const {
    const auto keep_picture = [&](std::string_view side, const std::vector<std::uint8_t>& jpeg) {
        if (!jpeg.empty()) {
            const std::string_view bytes(reinterpret_cast<const char*>(jpeg.data()), jpeg.size());
            replace_file(picture_path(moment, side), bytes, Readers::owner, Durability::cached);
        }
    };
    try_writing(path_, *warnings_, [&] {
        keep_picture("before", evidence.before);
        keep_picture("after", evidence.after);
    });
}

Evidence GameFolder::evidence(std::size_t moment) const {
    const auto picture = [&](std::string_view side) {
        const std::string bytes = try_reading(picture_path(moment, side), most_stored_bytes, *warnings_).value_or("");
        return std::vector<std::uint8_t>(bytes.begin(), bytes.end());
    };
    return {picture("before"), picture("after")};
}

std::uintmax_t GameFolder::bytes() const {
    std::uintmax_t total = 0;
    for (const std::filesystem::path& file : paths_in(path_)) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(file, error);
        total += error ? 0 : size;
    }
    return total;
}

bool GameFolder::has_pictures() const {
    return std::ranges::any_of(
        paths_in(path_), [](const auto& file) { return file.extension() == ".jpg" || RollingTrace::is_chunk(file); });
}

void GameFolder::remove_pictures(std::optional<std::size_t> first) const {
    try_writing(path_, *warnings_, [&] {
        for (const std::filesystem::path& file : paths_in(path_)) {
            if (file.extension() == ".jpg" ? std::strtoul(file.filename().c_str(), nullptr, 10) >= first.value_or(0)
                                           : !first && RollingTrace::is_chunk(file)) {
                std::filesystem::remove(file);
            }
        }
    });
}

void GameFolder::remove() const {
    const std::optional<LockedFile> lock = try_lock();
    if (lock || !is_in_play()) {
        try_writing(path_, *warnings_, [&] { std::filesystem::remove_all(path_); });
    }
}

}  // namespace molus
