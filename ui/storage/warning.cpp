#include "ui/storage/warning.h"

#include <algorithm>

#include "ui/platform/system.h"

namespace molus {

void StorageWarnings::add(StorageWarning warning) {
    const std::scoped_lock lock(mutex_);
    const auto same_trouble = [&](const StorageWarning& told) {
        // A browser's storage is full or refused as a whole.
        const bool is_of_all_files = runs_in_browser() && warning.kind == StorageWarning::Kind::disk_full;
        return told.kind == warning.kind && (told.path == warning.path || is_of_all_files);
    };
    if (std::ranges::none_of(all_, same_trouble)) {
        all_.push_back(std::move(warning));
    }
}

bool StorageWarnings::has_new() {
    const std::scoped_lock lock(mutex_);
    return taken_ < all_.size();
}

std::vector<StorageWarning> StorageWarnings::take() {
    const std::scoped_lock lock(mutex_);
    std::vector<StorageWarning> fresh(all_.begin() + static_cast<std::ptrdiff_t>(taken_), all_.end());
    taken_ = all_.size();
    return fresh;
}

std::vector<StorageWarning> StorageWarnings::end_failed_writes() {
    const auto is_of_writing = [](const StorageWarning& warning) {
        return warning.kind == StorageWarning::Kind::disk_full || warning.kind == StorageWarning::Kind::cannot_write;
    };
    const std::scoped_lock lock(mutex_);
    std::vector<StorageWarning> ended;
    std::copy_if(all_.begin(), all_.begin() + static_cast<std::ptrdiff_t>(taken_), std::back_inserter(ended),
                 is_of_writing);
    taken_ -= ended.size();
    std::erase_if(all_, is_of_writing);
    return ended;
}

}  // namespace molus
