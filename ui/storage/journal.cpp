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
    std::optional<LockedFile> lock;  ///< Nothing while the file can't be made.
    std::size_t written_bytes = 0;
    std::string unwritten;
    std::size_t moments = 0;  ///< How many there are so far. Pictures are numbered by it.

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

Journal::Journal(const GameFolder& folder, const Setup& setup) : file_(std::make_shared<File>(File{folder})) {
    file_->unwritten = journal_heading(setup, calendar_time());
    flush();
}

Journal::Journal(const GameFolder& folder, LockedFile lock, const JournalContent& content)
    : file_(std::make_shared<File>(File{folder, std::move(lock), content.valid_bytes})) {
    file_->moments = content.stored.value().moments.size();
    // Pictures of lines that were lost would be taken for those of the moments to come.
    folder.remove_pictures(file_->moments);
}

Journal::~Journal() {
    if (file_ && !file_->unwritten.empty()) {
        flush();  // The disk may have recovered since the last entry.
    }
}

bool Journal::append(const Entry& entry, const Evidence& evidence) {
    return record(journal_line(entry, calendar_time()), 1, evidence);
}

bool Journal::append(const Amendment& amendment, const Game& game, const Evidence& evidence) {
    const std::chrono::sys_seconds time = calendar_time();
    return record(journal_amendment_line(amendment, game, time), moments_of(amendment, game, time).size(), evidence);
}

bool Journal::note_foul(const Event& foul, const Evidence& evidence) {
    return record(journal_foul_line(foul, calendar_time()), 1, evidence);
}

bool Journal::note_colours(const std::array<Colour, 4>& colours) {
    return record(journal_colours_line(colours, calendar_time()));
}

bool Journal::note_cards_shown() {
    return record(journal_cards_shown_line(calendar_time()));
}

GameId Journal::id() const {
    return file_->folder.id();
}

bool Journal::record(const std::string& line, std::size_t moments, const Evidence& evidence) {
    const std::size_t first = file_->moments;
    file_->unwritten += line;
    file_->moments += moments;
    if (!flush()) {
        return false;
    }
    for (std::size_t index = first; index < file_->moments; ++index) {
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
