#include "ui/storage/journal.h"

#include <algorithm>

#include "ui/storage/disk.h"
#include "ui/storage/game_folder.h"

namespace molus {
namespace {

std::chrono::sys_seconds calendar_time() {
    return std::max(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()),
                    std::chrono::sys_seconds{});
}

}  // namespace

struct Journal::File {
    GameFolder folder;
    GameId id;
    std::optional<LockedFile> lock;  ///< Nothing while the file can't be made.
    std::size_t written_bytes = 0;
    std::string unwritten;
    std::size_t entries = 0;
    std::vector<Moment> moments;

    bool write() {
        const std::filesystem::path path = folder.journal_path();
        return try_writing(path, folder.warnings(), [&] {
            if (!lock) {
                make_private_folders(path.parent_path());
                lock = LockedFile::create(path);
            }
            lock->write_from(written_bytes, unwritten);
            written_bytes += unwritten.size();
            unwritten.clear();
        });
    }
};

Journal::Journal(const GameFolder& folder, const Setup& setup)
    : file_(std::make_shared<File>(File{folder, folder.id()})) {
    file_->unwritten = journal_heading(setup, calendar_time());
    flush();
}

Journal::Journal(const GameFolder& folder, LockedFile lock, const JournalContent& content)
    : file_(std::make_shared<File>(File{folder, folder.id(), std::move(lock), content.sound_bytes})) {
    file_->entries = content.stored.value().game.log().size();
    file_->moments = content.stored.value().moments;
    // Pictures of lines that were lost would be taken for those of the moments to come.
    folder.remove_pictures(file_->moments.size());
}

Journal::Journal(Journal&&) noexcept = default;
Journal& Journal::operator=(Journal&&) noexcept = default;

Journal::~Journal() {
    if (file_ && !file_->unwritten.empty()) {
        flush();  // The disk may have recovered since the last entry.
    }
}

bool Journal::append(const Entry& entry, const Evidence& evidence) {
    const std::chrono::sys_seconds time = calendar_time();
    return record(journal_line(entry, time), {Moment{++file_->entries, std::nullopt, time}}, evidence);
}

bool Journal::append(const Amendment& amendment, const Game& game, const Evidence& evidence) {
    const std::chrono::sys_seconds time = calendar_time();
    file_->entries = amendment.end_entry;
    return record(journal_amendment_line(amendment, game, time), moments_of(amendment, game, time), evidence);
}

bool Journal::note_foul(const Event& foul, const Evidence& evidence) {
    const std::chrono::sys_seconds time = calendar_time();
    return record(journal_foul_line(foul, time), {Moment{file_->entries, foul, time}}, evidence);
}

bool Journal::note_colours(const std::array<Colour, 4>& colours) {
    return record(journal_colours_line(colours, calendar_time()), {}, {});
}

bool Journal::note_cards_shown() {
    return record(journal_cards_shown_line(calendar_time()), {}, {});
}

const GameId& Journal::id() const {
    return file_->id;
}

const std::vector<Moment>& Journal::moments() const {
    return file_->moments;
}

bool Journal::record(const std::string& line, const std::vector<Moment>& moments, const Evidence& evidence) {
    const std::size_t first = file_->moments.size();
    file_->unwritten += line;
    file_->moments.insert(file_->moments.end(), moments.begin(), moments.end());
    if (!flush()) {
        return false;
    }
    for (std::size_t index = first; index < file_->moments.size(); ++index) {
        file_->folder.keep(index, evidence);
    }
    return true;
}

bool Journal::flush() {
    const bool is_written = file_->write();
    if (const std::shared_ptr<PendingWrites> pending = file_->folder.pending()) {
        const std::filesystem::path path = file_->folder.journal_path();
        is_written ? pending->drop(path) : pending->add(path, [file = file_] { return file->write(); });
    }
    return is_written;
}

}  // namespace molus
