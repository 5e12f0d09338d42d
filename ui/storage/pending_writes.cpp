#include "ui/storage/pending_writes.h"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/base/input_error.h"

namespace molus {

PendingWrites::~PendingWrites() {
    catch_up();
}

std::shared_ptr<const PendingWrites::Write> PendingWrites::find(const std::filesystem::path& path) const {
    const std::scoped_lock lock(mutex_);
    const auto found = writes_.find(path);
    return found == writes_.end() ? nullptr : found->second;
}

Saved PendingWrites::save(const std::filesystem::path& path, const std::string& bytes, const Parse& parse) {
    // A pending file is left to `catch_up`, which could otherwise put the older bytes over these.
    const Saved saved = find(path) ? Saved::not_yet : save_file(path, bytes, parse, *warnings_);
    if (saved == Saved::not_yet) {
        add(
            path, [=, warnings = warnings_] { return save_file(path, bytes, parse, *warnings) != Saved::not_yet; },
            bytes);
    }
    return saved;
}

void PendingWrites::read(const std::filesystem::path& path, const Parse& parse) {
    const std::shared_ptr<const Write> write = find(path);
    if (!write || !write->bytes) {
        load_file(path, parse, *warnings_);
        return;
    }
    try {
        parse(*write->bytes);
    } catch (const InputError& error) {
        warnings_->add({StorageWarning::Kind::cannot_read, path, error.cause()});
    }
}

bool PendingWrites::exists(const std::filesystem::path& path) const {
    return find(path) || is_on_disk(path);
}

std::vector<std::filesystem::path> PendingWrites::list(const std::filesystem::path& folder) const {
    const std::vector<std::filesystem::path> on_disk = paths_in(folder);
    std::set paths(on_disk.begin(), on_disk.end());
    const std::scoped_lock lock(mutex_);
    for (const auto& [path, write] : writes_) {
        if (path.parent_path() == folder) {
            paths.insert(path);
        }
    }
    return {paths.begin(), paths.end()};
}

bool PendingWrites::remove(const std::filesystem::path& path) {
    drop(path);
    return !is_on_disk(path) || try_writing(path, *warnings_, [&] { std::filesystem::remove(path); });
}

void PendingWrites::add(const std::filesystem::path& path, std::function<bool()> retry,
                        std::optional<std::string> bytes) {
    const std::scoped_lock lock(mutex_);
    writes_[path] = std::make_shared<const Write>(Write{std::move(retry), std::move(bytes)});
    is_behind_ = true;
}

void PendingWrites::drop(const std::filesystem::path& path) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(writes_, [&](const auto& write) {
        return std::mismatch(path.begin(), path.end(), write.first.begin(), write.first.end()).first == path.end();
    });
}

bool PendingWrites::is_behind() const {
    const std::scoped_lock lock(mutex_);
    return is_behind_;
}

bool PendingWrites::catch_up() {
    std::unique_lock lock(mutex_);
    for (const auto& [path, write] : std::map(writes_)) {
        lock.unlock();
        const bool is_written = write->retry();
        lock.lock();
        if (const auto now = writes_.find(path); is_written && now != writes_.end() && now->second == write) {
            writes_.erase(now);
        }
    }
    return writes_.empty() && std::exchange(is_behind_, false);
}

}  // namespace molus
